#include "world/logic/actions.h"

#include "format/records/responders.h"
#include "world/logic/animations.h"
#include "world/logic/responders.h"
#include "world/logic/scripts.h"
#include "world/logic/triggers.h"
#include "world/logic/visitor.h"
#include "world/targets.h"

namespace ageview::world {
namespace {

class Performer {
public:
    explicit Performer(Dispatcher& dispatcher)
        : dispatcher_(dispatcher), scene_(dispatcher.scene), visitor_(dispatcher.state.visitor) {}

    void operator()(const action::Click& click) const {
        const ObjectId object = findObject(scene_, click.object);
        if (!object) {
            return;
        }
        if (!click.anywhere) {
            startWalking();
            visitor_.steer.facing = click.facing.value_or(facingFor(object));
            compareRegions(dispatcher_);
        }
        dispatcher_.state.closeBooks();
        dispatcher_.state.puzzle.reset();
        dispatcher_.agreesToBook = click.agrees;
        world::click(dispatcher_, object, click.anywhere ? std::nullopt : std::optional(visitor_.steer.facing),
                     click.heldSeconds);
    }

    void operator()(const action::Answer& answer) const {
        answerBook(dispatcher_, answer.agrees);
        dispatcher_.state.closeBooks();
    }

    void operator()(const action::Show& show) const {
        dispatcher_.state.closeBooks();
        dispatcher_.state.appearance.dialog = show.page;
    }

    void operator()(const action::Stand& stand) const { standAt(dispatcher_, stand.feet); }
    void operator()(const action::Leave& /*leave*/) const { leaveAge(dispatcher_); }
    void operator()(const action::Liberties& liberties) const { dispatcher_.state.liberties = liberties; }

    void operator()(const action::Arrive& arrival) const {
        arrive(dispatcher_, arrival.spawn, Visitor::Presence::Still);
    }

    void operator()(const action::Walk& walk) const {
        startWalking();
        visitor_.goal = vec2(walk.goal);
        visitor_.stalledSteps = 0;
    }

    void operator()(const action::Steer& steer) const {
        startWalking();
        visitor_.goal.reset();
        visitor_.steer = steer;
    }

    void operator()(const action::Set& set) const {
        if (const VariableId id = findVariable(scene_, set.variable)) {
            setVariable(dispatcher_, {id, set.value}, {});
        }
    }

    void operator()(const action::Run& run) const {
        if (const ResponderId id = findResponder(scene_, run.responder)) {
            const Responder& responder = scene_.wiring.responders[id];
            Notify notify = responderNotify(run.fastForward, run.state);
            notify.on = (responder.flags & format::Responder::OnTrigger) != 0;
            dispatcher_.send({}, responder.record, notify);
        }
    }

    void operator()(const action::Reset& reset) const {
        if (const ResponderId id = findResponder(scene_, reset.responder)) {
            resetResponder(dispatcher_, id);
        }
    }

    void operator()(const action::Play& play) const {
        using enum format::AnimationMessage::Command;
        for (const ClockId id : findClocks(scene_, play)) {
            // With no speed it stops at once, whatever its ease, and then starts as from rest.
            const float speed = std::abs(scene_.clocks[id].speed);
            commandClock(dispatcher_, id, {.commands = SetSpeed});
            commandClock(dispatcher_, id, {.commands = Stop});
            commandClock(
                dispatcher_, id,
                {.commands =
                     SetSpeed | (play.heldAt ? GoToTime : Continue | (play.backwards ? SetBackwards : SetForwards)),
                 .time = play.heldAt.value_or(0),
                 .speed = speed > 0 ? speed : 1});
        }
    }

    void operator()(const action::Exclude& exclude) const {
        if (const ExcludeRegionId id = findExcludeRegion(scene_, exclude.region)) {
            dispatcher_.send({}, scene_.wiring.excludeRegions[id].record, ExcludeCommand{exclude.solid});
        }
    }

private:
    void startWalking() const {
        if (visitor_.presence != Visitor::Presence::Walking) {
            standAt(dispatcher_, vec3(visitor_.walker.feet()));
        }
    }

    /// Towards the object or, if it asks to be faced along its own axis, that way.
    [[nodiscard]] vec2 facingFor(ObjectId object) const {
        const auto clickable = scene_.wiring.clickables.find(object);
        for (const TriggerId id :
             clickable == scene_.wiring.clickables.end() ? std::vector<TriggerId>() : clickable->second.pressed) {
            if (const Trigger& trigger = scene_.wiring.triggers[id]; trigger.facing && trigger.facing->directional) {
                return frontOf(dispatcher_.animator().localToWorld(trigger.object, dispatcher_.now()));
            }
        }
        const vec3 way = (dispatcher_.positionOf(object) - visitor_.walker.feet()) * vec3(1, 1, 0);
        return unitOr(way, {visitor_.steer.facing, 0});
    }

    Dispatcher& dispatcher_;
    const Scene& scene_;
    Visitor& visitor_;
};

} // namespace

void perform(Dispatcher& dispatcher, const Action& action) {
    std::visit(Performer(dispatcher), action);
    dispatcher.state.visitor.restless = true;
}

void agreeIfAsked(Dispatcher& dispatcher) {
    if (dispatcher.agreesToBook) {
        answerBook(dispatcher, true);
        dispatcher.deliverAll();
    }
}

} // namespace ageview::world
