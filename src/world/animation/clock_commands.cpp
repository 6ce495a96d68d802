#include "world/animation/clock_commands.h"

namespace ageview::world {
namespace {

using enum format::AnimationMessage::Command;

/// Carries out the bits of one command, in the engine's order.
class Commander {
public:
    Commander(ClockRun& run, const Clock& stored, double now) : run_(run), stored_(stored) {
        const ClockRun before = run;
        run.since = now;
        run.from = before.timeAt(now);
        run.running = before.runsAt(now);
        run.startSpeed = before.speedAt(now);
        run.easesOut = before.easesOut && run.running;
        run.ease.seconds =
            run.running ? std::max(before.ease.seconds - static_cast<float>(now - before.since), 0.0F) : 0;
        if (std::exchange(run.playsToTime, false)) {
            run.begin = stored.begin;
            run.end = stored.end;
            run.backwards = false;
            run.loopGoal.reset();
        }
    }

    ClockEvents apply(const AnimationCommand& command) {
        if (command.has(SetBackwards | SetForwards)) {
            face(!command.has(SetForwards));
        }
        if (command.has(Stop)) {
            stop();
        }
        setBounds(command);
        if (command.has(SetSpeed)) {
            setSpeed(command.speed, std::abs(command.speedChangeRate));
        }
        jump(command);
        if (command.has(Toggle)) {
            run_.running ? stop() : start();
        }
        if (command.has(Continue)) {
            start();
        }
        if (command.has(StepForward | StepBackward)) {
            face(command.has(StepBackward));
            moveTo(withinBounds(run_.from + (run_.backwards ? -kStepSeconds : kStepSeconds)));
        }
        if (command.has(PlayToTime | PlayToFraction)) {
            playTo(command.has(PlayToTime) ? command.time : glm::mix(run_.begin, run_.end, command.time));
        }
        if (command.has(FastForward)) {
            run_.from = run_.backwards ? run_.begin : run_.end;
            if (run_.loops) {
                start();
            }
        }
        return events_;
    }

private:
    [[nodiscard]] float withinBounds(float time) const { return std::max(std::min(time, run_.end), run_.begin); }

    void face(bool backwards) { events_.reversed |= std::exchange(run_.backwards, backwards) != backwards; }

    void start() {
        events_.started = true;
        if (run_.running && !run_.easesOut) {
            return;
        }
        run_.running = true;
        run_.easesOut = false;
        run_.ease = stored_.easeIn;
        run_.ease.seconds *= 1 - saturate(run_.startSpeed / run_.speed);
        if (run_.from == (run_.backwards ? run_.begin : run_.end)) {
            run_.from = run_.backwards ? run_.end : run_.begin;
        }
    }

    void stop() {
        if (!run_.running || run_.easesOut) {
            return;
        }
        run_.ease = stored_.easeOut;
        run_.ease.seconds *= saturate(run_.startSpeed / run_.speed);
        run_.running = run_.easesOut = run_.ease.seconds > 0;
        run_.startSpeed = run_.running ? run_.startSpeed : 0;
        events_.stopped = !run_.running;
    }

    void setBounds(const AnimationCommand& command) {
        run_.loops = (run_.loops || command.has(SetLooping)) && !command.has(UnsetLooping);
        run_.begin = command.has(SetBegin) ? std::max(command.begin, stored_.begin) : run_.begin;
        run_.end = command.has(SetEnd) ? std::min(command.end, stored_.end) : run_.end;
        if (run_.begin > run_.end) {
            run_.begin = stored_.begin;
            run_.end = stored_.end;
        }
        run_.loopBegin = command.has(SetLoopBegin) ? command.loopBegin : run_.loopBegin;
        run_.loopEnd = command.has(SetLoopEnd) ? command.loopEnd : run_.loopEnd;
    }

    void setSpeed(float speed, float rate) {
        constexpr float kLongestChange = 1e6F;
        run_.speed = std::abs(speed);
        run_.backwards = run_.backwards || speed < 0;
        if (run_.running && !run_.easesOut) {
            run_.ease = {rate > 0 ? std::min(std::abs(run_.speed - run_.startSpeed) / rate, kLongestChange) : 0};
        }
    }

    void jump(const AnimationCommand& command) {
        run_.from = command.has(GoToTime) ? withinBounds(command.time) : run_.from;
        if (command.has(GoToFraction)) {
            moveTo(glm::mix(run_.begin, run_.end, saturate(command.time)));
        }
        for (const auto& [bit, time] : {std::pair{GoToBegin, run_.begin},
                                        {GoToEnd, run_.end},
                                        {GoToLoopBegin, run_.loopBegin},
                                        {GoToLoopEnd, run_.loopEnd}}) {
            run_.from = command.has(bit) ? time : run_.from;
        }
    }

    void moveTo(float time) {
        events_.passed = {std::min(run_.from, time), std::max(run_.from, time)};
        run_.from = time;
    }

    void playTo(float time) {
        run_.playsToTime = true;
        if (run_.loops) {
            run_.loopGoal = time;
        }
        if (time >= run_.from) {
            run_.end = time;
        } else if (!run_.loops) {
            run_.begin = time;
            face(true);
        }
        start();
    }

    ClockRun& run_;
    const Clock& stored_;
    ClockEvents events_;
};

} // namespace

ClockEvents applyCommand(ClockRun& run, const Clock& stored, const AnimationCommand& command, double now) {
    return Commander(run, stored, now).apply(command);
}

bool takesOver(const AnimationCommand& command) {
    return command.has(Continue | Stop | GoToTime | Toggle | GoToBegin | GoToEnd | GoToLoopBegin | GoToLoopEnd |
                       StepForward | StepBackward | PlayToTime | PlayToFraction | FastForward | GoToFraction);
}

} // namespace ageview::world
