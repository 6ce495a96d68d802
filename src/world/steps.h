// Logic and walking advance in fixed steps, counted from the loading of the age.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace ageview::world {

using Step = std::int64_t;

constexpr double kStepsInSecond = 60;
constexpr float kStepSeconds = 1 / kStepsInSecond;
constexpr Step kNever = std::numeric_limits<Step>::max();

constexpr double secondsAt(Step step) {
    return static_cast<double>(step) / kStepsInSecond;
}

/// A time that rounding has put this many steps off a step counts as on it.
constexpr double kStepTolerance = 1e-4;

/// The last step at or before a time.
inline Step stepUpTo(double seconds) {
    return static_cast<Step>(std::floor(std::clamp(seconds, 0.0, 1e15) * kStepsInSecond + kStepTolerance));
}

/// The first step at or after it.
inline Step stepFrom(double seconds) {
    return static_cast<Step>(std::ceil(std::clamp(seconds, 0.0, 1e15) * kStepsInSecond - kStepTolerance));
}

} // namespace ageview::world
