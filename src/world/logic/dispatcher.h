#pragma once

#include "world/animation/animator.h"
#include "world/state.h"

namespace ageview::world {

/// Carries the messages of one step, first in and first out, and is what their receivers work with.
class Dispatcher {
public:
    Dispatcher(const Scene& loaded, State& changing, CollisionWorld& colliders)
        : scene(loaded), wiring(loaded.wiring), state(changing), colliders_(colliders) {}

    [[nodiscard]] double now() const { return secondsAt(state.step); }
    [[nodiscard]] Animator animator() const { return {scene, state.appearance}; }
    [[nodiscard]] vec3 positionOf(ObjectId id) const { return translationOf(animator().localToWorld(id, now())); }
    /// As they are in the state at this moment.
    CollisionWorld& colliders();

    void send(RecordId sender, RecordId receiver, const Body& body);
    void send(RecordId sender, const Receivers& receivers, const Body& body);
    /// A message as it is stored, which may be for the visitor or for later.
    void send(RecordId sender, const Message& message);
    /// In a later step, however short the delay.
    void sendAfter(double seconds, Envelope envelope);
    void sendDueTimers();
    /// Answers callbacks that could never come, so that nothing waits for them.
    void answerAtOnce(RecordId sender, const std::vector<Callback>& callbacks);

    /// Empties the queue. If it will not empty, whoever keeps filling it is silenced for good.
    void deliverAll();

    void log(LogEntry entry);

    const Scene& scene;
    const Wiring& wiring;
    State& state;
    std::set<ResponderId> waiting; ///< Those that have paused in this step.
    bool agreesToBook = false;

private:
    void deliver(const Envelope& envelope);

    CollisionWorld& colliders_;
    std::deque<Envelope> queue_;
};

/// Those that the body asks for; null if it is not of a kind that can.
const std::vector<Callback>* requestedCallbacks(const Body& body);

// What each kind of receiver does with a message. It ignores those that mean nothing to it.
void receive(Dispatcher& dispatcher, ObjectId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, const ObjectFacet& facet, const Envelope& envelope);
void receive(Dispatcher& dispatcher, ExcludeRegionId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, LadderId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, const Master& master, const Envelope& envelope);
void receive(Dispatcher& dispatcher, ClockId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, Id<AnimationEvent> id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, Id<Drag> id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, Id<Forwarder> id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, RandomSoundId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, TriggerId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, ResponderId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, ScriptId id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, Id<Seat> id, const Envelope& envelope);
void receive(Dispatcher& dispatcher, Id<Multistage> id, const Envelope& envelope);

} // namespace ageview::world
