#include "world/animation/clock.h"

namespace ageview::world {
namespace {

/// Lengths are floats, so a clock that is this close to a time has reached it.
constexpr double kNear = 1e-5;
constexpr double kEndless = std::numeric_limits<double>::infinity();

} // namespace

ClockRun::ClockRun(const Clock& clock)
    : from(clock.initial), running(clock.running && !clock.variable), loops(clock.loops), backwards(clock.speed < 0),
      begin(clock.begin), end(clock.end), loopBegin(clock.loopBegin), loopEnd(clock.loopEnd),
      speed(std::abs(clock.speed)), ease(clock.easesAtLoad ? clock.easeIn : Ease()), variable(clock.variable),
      variableSeconds(clock.variableSeconds) {}

bool ClockRun::wraps() const {
    return loops && loopEnd > loopBegin && (backwards ? from >= loopBegin : from <= loopEnd);
}

double ClockRun::travel(double seconds) const {
    const double elapsed = std::max(seconds - since, 0.0);
    const double goal = easesOut ? 0 : speed;
    const double easing = std::min<double>(elapsed, ease.seconds);
    const double u = easing > 0 ? easing / ease.seconds : 0;
    const double gained = ease.smooth ? u * u * u * (1 - u / 2) : u * u / 2;
    return startSpeed * easing + (goal - startSpeed) * gained * ease.seconds + goal * (elapsed - easing);
}

float ClockRun::speedAt(double seconds) const {
    const float u = ease.seconds > 0 ? saturate(static_cast<float>((seconds - since) / ease.seconds)) : 1;
    return runsAt(seconds) ? glm::mix(startSpeed, easesOut ? 0 : speed, ease.smooth ? u * u * (3 - 2 * u) : u) : 0;
}

double ClockRun::travelToBound() const {
    const double sign = backwards ? -1 : 1;
    if (!wraps()) {
        return std::max(sign * (double{backwards ? begin : end} - from), 0.0);
    }
    const double direct = loopGoal ? sign * (double{*loopGoal} - from) : kEndless;
    return direct >= 0 ? direct : std::max(direct + loopEnd - loopBegin, 0.0);
}

double ClockRun::travelToStop() const {
    return std::min(travelToBound(), easesOut ? travel(since + ease.seconds) : kEndless);
}

bool ClockRun::runsAt(double seconds) const {
    return running && (seconds <= since || travel(seconds) < travelToStop() - kNear);
}

float ClockRun::timeAt(double seconds) const {
    if (!running || seconds <= since) {
        return from;
    }
    const double distance = travel(seconds);
    if (distance >= travelToBound() - kNear) {
        return wraps() ? *loopGoal : backwards ? begin : end;
    }
    const double time = from + (backwards ? -distance : distance);
    if (!wraps() || (backwards ? time >= loopBegin : time <= loopEnd)) {
        return static_cast<float>(time);
    }
    return static_cast<float>(loopBegin + glm::mod(time - loopBegin, double{loopEnd} - loopBegin));
}

Step ClockRun::stepOfTravel(double distance) const {
    const auto reached = [&](Step step) { return travel(secondsAt(step)) >= distance - kNear; };
    Step before = stepUpTo(since);
    Step after = before + (Step{1} << 40);
    if (!running || !reached(after)) {
        return kNever;
    }
    while (after - before > 1) {
        const Step middle = before + (after - before) / 2;
        (reached(middle) ? after : before) = middle;
    }
    return after;
}

Step ClockRun::stepOfStop() const {
    return stepOfTravel(travelToStop());
}

Step ClockRun::stepOfPassing(float time, Step after) const {
    const double least = secondsAt(after) <= since ? -kNear : travel(secondsAt(after)) + 2 * kNear;
    double distance = backwards ? double{from} - time : double{time} - from;
    if (wraps() && (backwards ? time < loopBegin : time > loopEnd)) {
        return kNever;
    }
    if (const double period = double{loopEnd} - loopBegin;
        wraps() && distance < least && time >= loopBegin && time <= loopEnd) {
        distance += period * std::ceil((least - distance) / period);
    }
    const bool passes = distance >= least && distance <= travelToStop() + kNear;
    return passes ? std::max(stepOfTravel(distance), after + 1) : kNever;
}

} // namespace ageview::world
