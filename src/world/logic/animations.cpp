// Messages to animations, and the parts that stand between them and their senders.

#include "world/logic/animations.h"

#include "world/animation/clock_commands.h"
#include "world/logic/watches.h"
#include "world/targets.h"

namespace ageview::world {
namespace {

using format::AnimationMessage;

ClockRun& beginNewRun(Dispatcher& dispatcher, ClockId id, bool takesTurn) {
    ClockState& clock = dispatcher.state.appearance.clocks[id];
    clock.earlier = clock.run.since < dispatcher.now() ? clock.run : clock.earlier;
    clock.turn = takesTurn ? ++dispatcher.state.turns : clock.turn;
    return clock.run;
}

void commandAnimation(Dispatcher& dispatcher, const Envelope& envelope) {
    const auto* command = std::get_if<AnimationCommand>(&envelope.body);
    const std::vector<ClockId> clocks =
        command ? clocksAt(dispatcher.scene, envelope.receiver, command->animation) : std::vector<ClockId>();
    // The engine has no clock to command in an animation that follows a variable.
    const bool found = !clocks.empty() && !dispatcher.scene.clocks[clocks.front()].variable;
    if (found) {
        commandClock(dispatcher, clocks.front(), *command);
    } else if (const auto* callbacks = requestedCallbacks(envelope.body)) {
        dispatcher.answerAtOnce(envelope.receiver, *callbacks);
    }
    if (command && (!found || takesOver(*command))) {
        dispatcher.log(
            {found ? LogEntry::Kind::Animated : LogEntry::Kind::NoSuchAnimation, envelope.receiver, envelope.sender});
    }
}

/// Has the callbacks come to the forwarder instead.
void holdBack(Dispatcher& dispatcher, RecordId forwarder, std::vector<Callback>& callbacks) {
    std::map<int, Join>& joins = dispatcher.state.joins;
    for (Callback& callback : callbacks) {
        const auto same = std::ranges::find_if(joins, [&](const auto& entry) {
            return entry.second.forwarder == forwarder && entry.second.callback == callback;
        });
        const int number = same != joins.end() ? same->first : joins.empty() ? 0 : joins.rbegin()->first + 1;
        joins[number] = {forwarder, callback};
        callback.receivers = {forwarder};
        callback.number = number;
    }
}

} // namespace

void commandClock(Dispatcher& dispatcher, ClockId id, const AnimationCommand& command) {
    if (command.has(AnimationMessage::AddCallbacks)) {
        addWatches(dispatcher, id, command.callbacks);
    }
    if (command.has(AnimationMessage::RemoveCallbacks)) {
        removeWatches(dispatcher, id, command.callbacks);
    }
    if (takesOver(command)) {
        followVariable(dispatcher, id, {});
    }
    ClockRun& run = beginNewRun(dispatcher, id, takesOver(command));
    const ClockEvents events = applyCommand(run, dispatcher.scene.clocks[id], command, dispatcher.now());
    const auto passed = [&](float time) {
        return events.passed && time >= events.passed->x && time <= events.passed->y;
    };
    updateWatches(dispatcher, id, [&](const Callback& callback) {
        switch (callback.event) {
        case format::CallbackEvent::Start: return events.started;
        case format::CallbackEvent::Stop: return events.stopped;
        case format::CallbackEvent::Reverse: return events.reversed;
        case format::CallbackEvent::Time: return passed(callback.seconds);
        case format::CallbackEvent::Begin: return passed(run.begin);
        case format::CallbackEvent::End: return passed(run.end);
        default: return false;
        }
    });
}

void followVariable(Dispatcher& dispatcher, ClockId id, VariableId variable, float seconds) {
    if (dispatcher.state.appearance.clocks[id].run.variable == variable) {
        return;
    }
    const float time = dispatcher.animator().timeOf(id, dispatcher.now());
    ClockRun& run = beginNewRun(dispatcher, id, true);
    run.since = dispatcher.now();
    run.from = time;
    run.running = false;
    run.variable = variable;
    run.variableSeconds = seconds;
    updateWatches(dispatcher, id, [](const Callback&) { return false; });
}

void receive(Dispatcher& dispatcher, const Master& /*master*/, const Envelope& envelope) {
    commandAnimation(dispatcher, envelope);
}

void receive(Dispatcher& dispatcher, ClockId /*id*/, const Envelope& envelope) {
    commandAnimation(dispatcher, envelope);
}

void receive(Dispatcher& dispatcher, Id<AnimationEvent> id, const Envelope& envelope) {
    std::set<Id<AnimationEvent>>& disabled = dispatcher.state.disabledEvents;
    if (const auto* enable = std::get_if<Enable>(&envelope.body); enable && enable->on) {
        disabled.erase(id);
    } else if (enable) {
        disabled.insert(id);
    } else if (std::holds_alternative<Reply>(envelope.body) && !disabled.contains(id)) {
        for (const bool on : {true, false}) {
            dispatcher.send(envelope.receiver, dispatcher.wiring.animationEvents[id].receivers, Notify{on});
        }
    }
}

/// A press plays it to its other end.
void receive(Dispatcher& dispatcher, Id<Drag> id, const Envelope& envelope) {
    const Drag& drag = dispatcher.wiring.drags[id];
    if (std::holds_alternative<Reply>(envelope.body)) {
        return dispatcher.send(drag.trigger, drag.receivers, Notify{.cause = Notify::Cause::Click});
    }
    if (const auto* notify = std::get_if<Notify>(&envelope.body); !notify || !notify->on) {
        return;
    }
    std::vector<Callback> arrival{{.receivers = {envelope.receiver}}};
    for (const RecordId receiver : drag.animations) {
        for (const ClockId clock : clocksAt(dispatcher.scene, receiver, drag.animationName)) {
            const Clock& stored = dispatcher.scene.clocks[clock];
            const bool back = dispatcher.animator().timeOf(clock, dispatcher.now()) > (stored.begin + stored.end) / 2;
            commandClock(dispatcher, clock,
                         {.commands = AnimationMessage::Continue | AnimationMessage::AddCallbacks |
                                      AnimationMessage::UnsetLooping |
                                      (back ? AnimationMessage::SetBackwards : AnimationMessage::SetForwards),
                          .callbacks = std::exchange(arrival, {})});
        }
    }
    dispatcher.answerAtOnce(envelope.receiver, arrival);
}

void receive(Dispatcher& dispatcher, Id<Forwarder> id, const Envelope& envelope) {
    const Receivers& receivers = dispatcher.wiring.forwarders[id].receivers;
    std::map<int, Join>& joins = dispatcher.state.joins;
    if (const auto* reply = std::get_if<Reply>(&envelope.body)) {
        const auto join = joins.find(reply->number);
        if (join != joins.end() && join->second.forwarder == envelope.receiver &&
            ++join->second.replies >= receivers.size()) {
            dispatcher.send(envelope.receiver, join->second.callback.receivers, Reply{join->second.callback.number});
            join->second.replies = 0;
        }
        return;
    }
    Body body = envelope.body;
    if (const auto* callbacks = requestedCallbacks(body); callbacks && receivers.empty()) {
        dispatcher.answerAtOnce(envelope.receiver, *callbacks);
    } else if (auto* animation = std::get_if<AnimationCommand>(&body)) {
        holdBack(dispatcher, envelope.receiver, animation->callbacks);
    } else if (auto* sound = std::get_if<SoundCommand>(&body)) {
        holdBack(dispatcher, envelope.receiver, sound->callbacks);
    }
    dispatcher.send(envelope.sender, receivers, body);
}

} // namespace ageview::world
