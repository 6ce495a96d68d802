#pragma once

#include "world/animation/clock.h"

namespace ageview::world {

/// What a command has made happen at once, for the sake of callbacks.
struct ClockEvents {
    bool started = false;
    bool stopped = false;
    bool reversed = false;
    std::optional<vec2> passed; ///< The least and the greatest time of a move that was no jump.
};

/// The run from `now` on that follows from a command. `stored` has the clock's own bounds and eases.
ClockEvents applyCommand(ClockRun& run, const Clock& stored, const AnimationCommand& command, double now);

/// Whether the command makes its animation win over others that set the same values.
bool takesOver(const AnimationCommand& command);

} // namespace ageview::world
