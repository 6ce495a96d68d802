// Keyboards of any layout. GLFW's codes name places on a US keyboard. Moving goes by those places, and commands by the
// letters on the keys.
#pragma once

#include <string>
#include <string_view>

namespace ageview::ui {

/// A key with its modifiers, in GLFW's codes.
struct KeyPress {
    int key = 0;
    int modifiers = 0;

    bool operator==(const KeyPress&) const = default;
};

/// 1 for Down and Page Down, -1 for their opposites, and otherwise 0.
int directionOf(KeyPress press);

/// What a press at a place means, given the label of the key there. A label that is not Latin leaves the place.
KeyPress byLabel(KeyPress place, std::string_view label);

/// The key that commands are given with: "Ctrl", or on a Mac "Cmd".
const char* commandKeyName();
/// "Ctrl+O"
std::string nameOfPress(KeyPress key);

/// The labels of the keys that move.
struct MovementKeys {
    std::string level = "W A S D";
    std::string upAndDown = "E, Q";
};

} // namespace ageview::ui
