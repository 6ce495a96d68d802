#pragma once

#include "world/names.h"
#include "world/steps.h"

namespace ageview::world {

/// How a clock goes from one command to the next. Its time is a formula, so it needs no steps.
struct ClockRun {
    double since = 0;
    float from = 0;       ///< Its time then.
    bool running = false; ///< It was started, and may have stopped by itself since.
    bool loops = false;
    bool backwards = false;
    float begin = 0;
    float end = 0;
    float loopBegin = 0;
    float loopEnd = 0;
    float speed = 1;      ///< Never negative.
    float startSpeed = 0; ///< From which it eases to `speed`, or to a stop.
    Ease ease;
    bool easesOut = false;
    bool playsToTime = false;      ///< Its bounds and direction hold only until the next command.
    std::optional<float> loopGoal; ///< Where it stops after going round its loop.
    VariableId variable;           ///< See Clock.
    float variableSeconds = 0;

    ClockRun() = default;
    explicit ClockRun(const Clock& clock);

    [[nodiscard]] float timeAt(double seconds) const;
    [[nodiscard]] float speedAt(double seconds) const;
    /// Whether it has yet to stop.
    [[nodiscard]] bool runsAt(double seconds) const;

    /// The step in which it stops by itself.
    [[nodiscard]] Step stepOfStop() const;
    /// The first step after `after` in which it is at a time or passes it. One that it sets off from counts.
    [[nodiscard]] Step stepOfPassing(float time, Step after) const;

    bool operator==(const ClockRun&) const = default;

private:
    // These measure its own time, whatever its direction and however often it has gone round.
    [[nodiscard]] double travel(double seconds) const;
    [[nodiscard]] double travelToBound() const;
    [[nodiscard]] double travelToStop() const;
    [[nodiscard]] Step stepOfTravel(double distance) const;
    [[nodiscard]] bool wraps() const;
};

struct ClockState {
    ClockRun run;
    ClockRun earlier;       ///< Particles that were born before the last command go by this.
    std::uint64_t turn = 0; ///< Of several that set one value, the one with the latest turn wins.

    bool operator==(const ClockState&) const = default;
};

} // namespace ageview::world
