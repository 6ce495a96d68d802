#include "ui/keyboard.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace ageview::ui {
namespace {

std::string nameOfKey(int key) {
    switch (key) {
    case GLFW_KEY_ESCAPE: return "Esc";
    case GLFW_KEY_ENTER: return "Enter";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_TAB: return "Tab";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    case GLFW_KEY_MENU: return "Menu";
    default:
        return key >= GLFW_KEY_F1 ? fmt::format("F{}", key - GLFW_KEY_F1 + 1) : std::string(1, static_cast<char>(key));
    }
}

} // namespace

int directionOf(KeyPress press) {
    const auto either = [&](int key, int other) { return press.key == key || press.key == other ? 1 : 0; };
    return either(GLFW_KEY_DOWN, GLFW_KEY_PAGE_DOWN) - either(GLFW_KEY_UP, GLFW_KEY_PAGE_UP);
}

KeyPress byLabel(KeyPress place, std::string_view label) {
    const bool isDigit = place.key >= GLFW_KEY_0 && place.key <= GLFW_KEY_9; // On AZERTY their labels are signs.
    if (label.size() != 1 || place.key >= GLFW_KEY_ESCAPE || isDigit) {
        return place;
    }
    // Without Ctrl or Alt, a key that moves does nothing else.
    const bool moves = (place.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == 0 &&
                       std::string_view("WASDEQ").find(static_cast<char>(place.key)) != std::string_view::npos;
    // The codes of printable keys are those of ASCII, in capitals.
    const char letter = label.front();
    return moves ? place : KeyPress{letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter, place.modifiers};
}

const char* commandKeyName() {
#if defined(__APPLE__)
    return "Cmd";
#else
    return "Ctrl";
#endif
}

std::string nameOfPress(KeyPress key) {
    const auto modifier = [&](int bit, const std::string& name) { return key.modifiers & bit ? name + "+" : ""; };
    return fmt::format("{}{}{}{}", modifier(GLFW_MOD_CONTROL, commandKeyName()), modifier(GLFW_MOD_ALT, "Alt"),
                       modifier(GLFW_MOD_SHIFT, "Shift"), nameOfKey(key.key));
}

} // namespace ageview::ui
