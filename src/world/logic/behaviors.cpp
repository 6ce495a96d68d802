// Seats and multistage behaviours, with a stand-in for the avatar that would perform them.

#include "world/logic/dispatcher.h"

namespace ageview::world {
namespace {

using format::BehaviorStage;

constexpr double kSecondsOfStage = 1;

void waitForMove(Dispatcher& dispatcher, RecordId waiter) {
    Visitor& visitor = dispatcher.state.visitor;
    if (visitor.presence == Visitor::Presence::Walking) {
        visitor.awaitingMove.push_back(waiter);
    } else {
        dispatcher.sendAfter(kSecondsOfStage, {{}, waiter, Gesture::Moved});
    }
}

} // namespace

void receive(Dispatcher& dispatcher, Id<Seat> id, const Envelope& envelope) {
    const Seat& seat = dispatcher.wiring.seats[id];
    ObjectId& taken = dispatcher.state.visitor.seat;
    if (const auto* notify = std::get_if<Notify>(&envelope.body); notify && notify->on && taken != seat.object) {
        taken = seat.object;
        dispatcher.send(envelope.receiver, seat.receivers, Notify{true});
        waitForMove(dispatcher, envelope.receiver);
    } else if (envelope.body == Body(Gesture::Moved)) {
        taken = taken == seat.object ? ObjectId() : taken;
        dispatcher.send(envelope.receiver, seat.receivers, Notify{false});
    }
}

void receive(Dispatcher& dispatcher, Id<Multistage> id, const Envelope& envelope) {
    const std::vector<BehaviorStage>& stages = dispatcher.wiring.multistages[id].settings->stages;
    std::map<Id<Multistage>, Performance>& performances = dispatcher.state.performances;
    const auto report = [&](BehaviorStage::Notify occasion) {
        if ((stages[performances[id].stage].notifies & occasion) != 0) {
            dispatcher.send(envelope.receiver, performances[id].starter, Notify{false});
        }
    };
    const auto* notify = std::get_if<Notify>(&envelope.body);
    if (notify && notify->on && !performances.contains(id)) {
        performances[id] = {envelope.sender};
    } else if (envelope.body == Body(Gesture::Moved) && performances.contains(id)) {
        report(BehaviorStage::OnAdvance);
        // A jump backwards would never end without keys to steer by.
        const std::size_t left = performances[id].stage;
        performances[id].stage =
            std::max<std::size_t>(left + 1, stages[left].jumpsOnAdvance ? stages[left].advanceTo : 0);
    } else {
        return;
    }
    if (performances[id].stage >= stages.size()) {
        performances.erase(id);
        return;
    }
    report(BehaviorStage::OnEnter);
    if (const BehaviorStage& stage = stages[performances[id].stage];
        stage.advance == BehaviorStage::Leave::ByItself && stage.loops >= 0) {
        dispatcher.sendAfter(kSecondsOfStage, {{}, envelope.receiver, Gesture::Moved});
    } else {
        waitForMove(dispatcher, envelope.receiver);
    }
}

} // namespace ageview::world
