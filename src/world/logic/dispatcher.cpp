#include "world/logic/dispatcher.h"

#include "base/overloaded.h"
#include "world/logic/responders.h"

namespace ageview::world {

CollisionWorld& Dispatcher::colliders() {
    colliders_.match(state);
    return colliders_;
}

void Dispatcher::send(RecordId sender, RecordId receiver, const Body& body) {
    constexpr std::size_t kLongestQueue = 100'000;
    const auto fault = state.faults.find(sender);
    if (receiver && queue_.size() < kLongestQueue &&
        (fault == state.faults.end() || fault->second != Fault::MessageLoop)) {
        queue_.push_back({sender, receiver, body});
    }
}

void Dispatcher::send(RecordId sender, const Receivers& receivers, const Body& body) {
    for (const RecordId receiver : receivers) {
        send(sender, receiver, body);
    }
}

void Dispatcher::send(RecordId sender, const Message& message) {
    Visitor& visitor = state.visitor;
    const auto toReceivers = [&](const auto&) {
        Receivers receivers;
        for (const RecordId receiver : message.receivers) {
            const ObjectId root = wiring.idAt<Object>(receiver);
            if (!root) {
                receivers.push_back(receiver);
                continue;
            }
            for (const ObjectId object : message.toChildren ? scene.family(root) : std::vector{root}) {
                receivers.push_back(scene.objects[object].origin.record);
                if (const auto own = wiring.modifiers.find(object);
                    message.toModifiers && own != wiring.modifiers.end()) {
                    std::ranges::copy(own->second, std::back_inserter(receivers));
                }
            }
        }
        send(sender, receivers, message.body);
        if (const auto* callbacks = requestedCallbacks(message.body); callbacks && receivers.empty()) {
            answerAtOnce(sender, *callbacks);
        }
    };
    std::visit(Overloaded{[&](const Delays& delays) {
                              for (const Callback& callback : delays.callbacks) {
                                  for (const RecordId receiver : callback.receivers) {
                                      sendAfter(callback.seconds, {sender, receiver, Reply{callback.number}});
                                  }
                              }
                          },
                          [&](const Link& link) {
                              state.departure = {link, state.step};
                              log({LogEntry::Kind::Linked, sender});
                          },
                          [&](const EnterSubworld& subworld) { visitor.walker.enterSubworld(subworld.object); },
                          [&](const CameraCommand& command) {
                              if (command.pushes ? wiring.cameras.contains(command.camera)
                                                 : visitor.camera == command.camera) {
                                  visitor.camera = command.pushes ? command.camera : ObjectId();
                              }
                          },
                          [](std::monostate) {}, toReceivers},
               message.body);
}

void Dispatcher::sendAfter(double seconds, Envelope envelope) {
    constexpr std::size_t kMostTimers = 10'000;
    if (state.timers.size() < kMostTimers) {
        state.timers.emplace(state.step + std::max<Step>(stepFrom(seconds), 1), std::move(envelope));
    }
}

void Dispatcher::sendDueTimers() {
    while (!state.timers.empty() && state.timers.begin()->first <= state.step) {
        const Envelope due = std::move(state.timers.extract(state.timers.begin()).mapped());
        send(due.sender, due.receiver, due.body);
    }
}

void Dispatcher::answerAtOnce(RecordId sender, const std::vector<Callback>& callbacks) {
    for (const Callback& callback : callbacks) {
        if (callback.repeats >= 0) { // An endless one is an animation event's, which must not go off.
            send(sender, callback.receivers, Reply{callback.number});
        }
    }
}

void Dispatcher::deliver(const Envelope& envelope) {
    Receiver receiver = wiring.receiverAt(envelope.receiver);
    // The descendants of an object that is addressed are not listed themselves.
    if (std::holds_alternative<std::monostate>(receiver)) {
        const auto object = std::ranges::lower_bound(scene.objects, envelope.receiver, {},
                                                     [](const Object& each) { return each.origin.record; });
        if (object != scene.objects.end() && object->origin.record == envelope.receiver) {
            receiver = ObjectId{static_cast<std::uint32_t>(object - scene.objects.begin())};
        }
    }
    std::visit(Overloaded{[&](std::monostate) {
                              if (const auto* callbacks = requestedCallbacks(envelope.body)) {
                                  answerAtOnce(envelope.receiver, *callbacks);
                              }
                          },
                          [&](const auto& which) { receive(*this, which, envelope); }},
               receiver);
}

void Dispatcher::deliverAll() {
    constexpr int kMostInStep = 10'000;
    state.visitor.restless |= !queue_.empty();
    // What is in the queue to begin with is no loop, however much it is.
    for (std::int64_t left = kMostInStep + 20 * std::ssize(queue_); !queue_.empty(); --left, ++state.effort) {
        const Envelope envelope = std::move(queue_.front());
        queue_.pop_front();
        if (left <= 0 && envelope.sender) {
            state.faults[envelope.sender] = Fault::MessageLoop;
            log({LogEntry::Kind::Looped, envelope.sender});
            queue_.clear();
        } else {
            deliver(envelope);
        }
    }
    for (const ResponderId id : std::exchange(waiting, {})) {
        noteIfStuck(*this, id);
    }
}

void Dispatcher::log(LogEntry entry) {
    constexpr std::size_t kMostEntries = 200;
    entry.step = state.step;
    state.log.push_back(entry);
    if (state.log.size() > kMostEntries) {
        state.log.pop_front();
    }
}

const std::vector<Callback>* requestedCallbacks(const Body& body) {
    if (const auto* animation = std::get_if<AnimationCommand>(&body)) {
        return animation->has(format::AnimationMessage::AddCallbacks) ? &animation->callbacks : nullptr;
    }
    const auto* sound = std::get_if<SoundCommand>(&body);
    return sound && sound->has(format::SoundMessage::AddCallbacks) ? &sound->callbacks : nullptr;
}

} // namespace ageview::world
