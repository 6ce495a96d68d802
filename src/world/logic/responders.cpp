#include "world/logic/responders.h"

#include "format/records/responders.h"

namespace ageview::world {
namespace {

/// What a command becomes in a fast-forward. Most become nothing.
Body fastForwarded(const Body& body, bool silently) {
    using format::AnimationMessage;
    if (const auto* animation = std::get_if<AnimationCommand>(&body)) {
        AnimationCommand command = *animation;
        command.commands &= ~(AnimationMessage::Continue | AnimationMessage::AddCallbacks);
        if (animation->has(AnimationMessage::Continue)) {
            command.commands |= AnimationMessage::FastForward;
        }
        return command;
    }
    if (const auto* sound = std::get_if<SoundCommand>(&body); sound && !silently) {
        SoundCommand command = *sound;
        command.commands &= ~format::SoundMessage::AddCallbacks;
        command.startsOnlyLoops = true;
        return command;
    }
    return std::holds_alternative<Enable>(body) || std::holds_alternative<ExcludeCommand>(body) ? body : Body();
}

class Runner {
public:
    Runner(Dispatcher& dispatcher, ResponderId id)
        : dispatcher_(dispatcher), id_(id), responder_(dispatcher.wiring.responders[id]),
          state_(dispatcher.state.responders[id]) {}

    void hear(const Notify& notify, RecordId sender) {
        const auto takeState = [&] {
            const int wanted = notify.responderState.value_or(-1);
            state_.state = wanted >= 0 && wanted < std::ssize(responder_.states) ? wanted : state_.state;
        };
        if (notify.kind == Notify::Kind::FastForward) {
            takeState();
            return fastForward(sender);
        }
        if (notify.kind == Notify::Kind::ChangeState) {
            return takeState();
        }
        if ((responder_.flags & (notify.on ? format::Responder::OnTrigger : format::Responder::OnUntrigger)) == 0) {
            return;
        }
        if (!state_.enabled && !dispatcher_.state.liberties.everythingEnabled) {
            return log(LogEntry::Kind::Disabled, state_.disabledBy);
        }
        if (state_.nextCommand) {
            return log(LogEntry::Kind::Busy, sender);
        }
        takeState();
        log(LogEntry::Kind::Started, sender);
        state_.triggerer = sender;
        state_.replies.reset();
        state_.nextCommand = 0;
        runOn();
    }

    void hear(const Reply& reply) {
        if (isCallback(reply.number)) {
            state_.replies.set(reply.number);
        }
        if (state_.nextCommand) {
            runOn();
        }
    }

    /// The callback that holds it up, if one does.
    [[nodiscard]] std::optional<int> awaited() const {
        const Responder::State& current = responder_.states[state_.state];
        const auto lacks = [&](int number) { return !isCallback(number) || !state_.replies[number]; };
        if (*state_.nextCommand < current.commands.size()) {
            const int number = current.commands[*state_.nextCommand].waitsFor;
            return number >= 0 && lacks(number) ? std::optional(number) : std::nullopt;
        }
        for (int number = 0; number < current.callbackCount; ++number) {
            if (lacks(number)) {
                return number;
            }
        }
        return std::nullopt;
    }

    void becomeIdle() {
        state_.nextCommand.reset();
        forgetBeingStuck();
    }

private:
    [[nodiscard]] bool isCallback(int number) const {
        return number >= 0 && static_cast<std::size_t>(number) < state_.replies.size();
    }

    void log(LogEntry::Kind kind, RecordId other = {}) {
        dispatcher_.log({kind, responder_.record, other, static_cast<double>(state_.state)});
    }

    void forgetBeingStuck() {
        std::map<RecordId, Fault>& faults = dispatcher_.state.faults;
        if (const auto fault = faults.find(responder_.record);
            fault != faults.end() && fault->second == Fault::StuckResponder) {
            faults.erase(fault);
        }
    }

    void runOn() {
        const Responder::State& current = responder_.states[state_.state];
        forgetBeingStuck();
        while (!awaited()) {
            if (*state_.nextCommand >= current.commands.size()) {
                log(LogEntry::Kind::Finished);
                return finish();
            }
            const Message& message = current.commands[(*state_.nextCommand)++].message;
            // This is how a script learns that the responder has got this far.
            if (const auto* notify = std::get_if<Notify>(&message.body);
                notify && notify->cause == Notify::Cause::Other) {
                dispatcher_.send(responder_.record, state_.triggerer, *notify);
            } else {
                dispatcher_.send(responder_.record, message);
            }
        }
        dispatcher_.waiting.insert(id_);
    }

    void fastForward(RecordId sender) {
        log(LogEntry::Kind::FastForwarded, sender);
        for (const Responder::Command& command : responder_.states[state_.state].commands) {
            Message message = command.message;
            message.body = fastForwarded(message.body, (responder_.flags & format::Responder::SilentFastForward) != 0);
            dispatcher_.send(responder_.record, message);
        }
        finish();
    }

    void finish() {
        becomeIdle();
        state_.state = responder_.states[state_.state].next;
    }

    Dispatcher& dispatcher_;
    ResponderId id_;
    const Responder& responder_;
    ResponderState& state_;
};

bool isOnItsWay(const State& state, RecordId responder, int number) {
    const auto isMeant = [&](const Callback& callback) {
        return callback.number == number && std::ranges::count(callback.receivers, responder) > 0;
    };
    const auto leadsThere = [&](const Watch& watch) {
        const auto join = state.joins.find(watch.callback.number);
        const bool forwarded =
            join != state.joins.end() && watch.callback.receivers == Receivers{join->second.forwarder};
        return watch.due != kNever && isMeant(forwarded ? join->second.callback : watch.callback);
    };
    return std::ranges::any_of(state.watches, leadsThere) || std::ranges::any_of(state.timers, [&](const auto& timer) {
               return timer.second.receiver == responder && timer.second.body == Body(Reply{number});
           });
}

} // namespace

void receive(Dispatcher& dispatcher, ResponderId id, const Envelope& envelope) {
    if (dispatcher.wiring.responders[id].states.empty()) {
        return;
    }
    if (const auto* notify = std::get_if<Notify>(&envelope.body)) {
        Runner(dispatcher, id).hear(*notify, envelope.sender);
    } else if (const auto* reply = std::get_if<Reply>(&envelope.body)) {
        Runner(dispatcher, id).hear(*reply);
    } else if (const auto* enable = std::get_if<Enable>(&envelope.body); enable && enable->facets.empty()) {
        dispatcher.state.responders[id].enabled = enable->on;
        dispatcher.state.responders[id].disabledBy = envelope.sender;
    }
}

void noteIfStuck(Dispatcher& dispatcher, ResponderId id) {
    const RecordId record = dispatcher.wiring.responders[id].record;
    const std::optional<int> number =
        dispatcher.state.responders[id].nextCommand ? Runner(dispatcher, id).awaited() : std::nullopt;
    if (number && !isOnItsWay(dispatcher.state, record, *number) &&
        dispatcher.state.faults.emplace(record, Fault::StuckResponder).second) {
        dispatcher.log({LogEntry::Kind::Stuck, record, {}, static_cast<double>(*number)});
    }
}

void resetResponder(Dispatcher& dispatcher, ResponderId id) {
    Runner(dispatcher, id).becomeIdle();
}

} // namespace ageview::world
