#include "world/logic/watches.h"

#include "base/overloaded.h"
#include "world/soundings.h"

namespace ageview::world {
namespace {

using format::CallbackEvent;

Step dueFromClock(const ClockRun& run, const Callback& callback, Step now) {
    switch (callback.event) {
    case CallbackEvent::Stop: return run.runsAt(secondsAt(now)) ? run.stepOfStop() : kNever;
    case CallbackEvent::Time: return run.stepOfPassing(callback.seconds, now);
    case CallbackEvent::Begin: return run.stepOfPassing(run.begin, now);
    case CallbackEvent::End: return run.stepOfPassing(run.end, now);
    default: return kNever;
    }
}

Step dueFromSound(const Sound& sound, const SoundState& state, const Callback& callback, Step now) {
    const bool atTime = callback.event == CallbackEvent::Time;
    const bool atLoop = callback.event == CallbackEvent::Loop;
    const double length = sound.seconds();
    if (!state.started || state.stoppedAt || callback.event == CallbackEvent::Start ||
        (!atTime && atLoop != state.loops) || (state.loops && length <= 0)) {
        return kNever;
    }
    const double position = state.offset + secondsAt(now) - state.since;
    double goal = atTime ? callback.seconds : length;
    if (state.loops && goal <= position) {
        goal += length * (std::floor((position - goal) / length) + 1);
    }
    const bool ahead = goal > position || secondsAt(now) == state.since;
    return ahead ? std::max(stepFrom(state.since + goal - state.offset), now + 1) : kNever;
}

void sendCallbacksIf(Dispatcher& dispatcher, const std::function<bool(const Watch&)>& concerned,
                     const std::function<bool(const Watch&)>& happened) {
    State& state = dispatcher.state;
    for (auto watch = state.watches.begin(); watch != state.watches.end();) {
        Callback& callback = watch->callback;
        if (!concerned(*watch)) {
            ++watch;
            continue;
        }
        if (happened(*watch)) {
            dispatcher.send({}, callback.receivers, Reply{callback.number});
            if (callback.repeats == 0) {
                watch = state.watches.erase(watch);
                continue;
            }
            callback.repeats -= callback.repeats > 0 ? 1 : 0;
        }
        watch->due = std::visit(
            Overloaded{[&](ClockId id) { return dueFromClock(state.appearance.clocks[id].run, callback, state.step); },
                       [&](SoundId id) {
                           return dueFromSound(dispatcher.scene.sounds[id], state.sounds[id], callback, state.step);
                       }},
            watch->source);
        ++watch;
    }
}

} // namespace

void addWatches(Dispatcher& dispatcher, WatchSource source, const std::vector<Callback>& callbacks) {
    constexpr std::size_t kMostWatches = 10'000;
    std::vector<Watch>& watches = dispatcher.state.watches;
    for (const Callback& callback : callbacks) {
        const auto same = [&](const Watch& watch) { return watch.source == source && watch.callback == callback; };
        if (watches.size() < kMostWatches && std::ranges::none_of(watches, same)) {
            watches.push_back({source, callback});
        }
    }
}

void removeWatches(Dispatcher& dispatcher, WatchSource source, const std::vector<Callback>& callbacks) {
    std::erase_if(dispatcher.state.watches, [&](const Watch& watch) {
        return watch.source == source && std::ranges::any_of(callbacks, [&](const Callback& callback) {
                   return callback.event == watch.callback.event && callback.receivers == watch.callback.receivers;
               });
    });
}

void updateWatches(Dispatcher& dispatcher, WatchSource source, const std::function<bool(const Callback&)>& happened) {
    dispatcher.state.effort += std::ssize(dispatcher.state.watches) / 50;
    sendCallbacksIf(
        dispatcher, [&](const Watch& watch) { return watch.source == source; },
        [&](const Watch& watch) { return watch.due <= dispatcher.state.step || happened(watch.callback); });
}

void sendDueCallbacks(Dispatcher& dispatcher) {
    const auto isDue = [&](const Watch& watch) { return watch.due <= dispatcher.state.step; };
    sendCallbacksIf(dispatcher, isDue, isDue);
}

} // namespace ageview::world
