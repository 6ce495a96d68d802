// The window sleeps between frames, unless something has asked for the next.
#pragma once

#include <optional>

namespace ageview::ui {

/// Asks for a frame this soon. Each frame starts with no such request.
void wakeIn(double seconds);
std::optional<float> takeWakeRequest();

/// An opacity that follows a switch.
class Fade {
public:
    float follow(bool shown);

private:
    bool shown_ = true;
    double switchedAt_ = -1;
};

} // namespace ageview::ui
