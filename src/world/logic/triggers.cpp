#include "world/logic/triggers.h"

namespace ageview::world {
namespace {

bool isDisabled(const State& state, TriggerId id) {
    return state.triggers[id].disabled && !state.liberties.everythingEnabled;
}

bool isFaced(const Scene& scene, const State& state, const Trigger& trigger, vec2 facing) {
    const mat4 place = Animator(scene, state.appearance).localToWorld(trigger.object, secondsAt(state.step));
    const vec3 way = (translationOf(place) - state.visitor.walker.feet()) * vec3(1, 1, 0);
    const vec2 wanted = trigger.facing->directional ? frontOf(place) : vec2(unitOr(way, {facing, 0}));
    return glm::dot(facing, wanted) >= trigger.facing->tolerance - 1e-4F;
}

std::optional<LogEntry> obstacleTo(const Scene& scene, const State& state, TriggerId id, std::optional<vec2> facing) {
    const Trigger& trigger = scene.wiring.triggers[id];
    const auto isInside = [&](RegionId region) { return state.visitor.regions.contains(region); };
    if (isDisabled(state, id)) {
        return LogEntry{LogEntry::Kind::Disabled, trigger.record, state.triggers[id].disabledBy};
    }
    if (facing && trigger.needsRegion && std::ranges::none_of(trigger.regions, isInside)) {
        const ObjectId region =
            trigger.regions.empty() ? ObjectId() : scene.wiring.regions[trigger.regions.front()].object;
        return LogEntry{LogEntry::Kind::OutsideRegion, trigger.record,
                        region ? scene.objects[region].origin.record : RecordId()};
    }
    if (facing && trigger.facing && !isFaced(scene, state, trigger, *facing)) {
        return LogEntry{LogEntry::Kind::NotFacing, trigger.record};
    }
    return std::nullopt;
}

void fire(Dispatcher& dispatcher, TriggerId id, Notify::Cause cause) {
    const Trigger& trigger = dispatcher.wiring.triggers[id];
    TriggerState& state = dispatcher.state.triggers[id];
    if (isDisabled(dispatcher.state, id)) {
        return dispatcher.log({LogEntry::Kind::Disabled, trigger.record, state.disabledBy});
    }
    if (state.triggered) {
        return dispatcher.log({LogEntry::Kind::StillTriggered, trigger.record});
    }
    dispatcher.log({LogEntry::Kind::Fired, trigger.record});
    dispatcher.send(trigger.record, trigger.receivers, Notify{true, cause});
    state.triggered = !trigger.settings->flags.has(format::LogicModifier::kMultiTrigger);
    if (trigger.settings->flags.has(format::LogicModifier::kOneShot)) {
        state.disabled = true;
        state.disabledBy = trigger.record;
    }
}

void unfire(Dispatcher& dispatcher, TriggerId id, Notify::Cause cause) {
    if (std::exchange(dispatcher.state.triggers[id].triggered, false)) {
        const Trigger& trigger = dispatcher.wiring.triggers[id];
        dispatcher.send(trigger.record, trigger.receivers, Notify{false, cause});
    }
}

/// The visitor is the only body there is.
bool countIsMet(const format::Condition& sensor, bool entering) {
    return sensor.count == -1 || (entering ? sensor.count == 1 : sensor.count == 0 || sensor.first);
}

} // namespace

vec2 frontOf(const mat4& localToWorld) {
    return -unitOr(vec3(localToWorld[1]) * vec3(1, 1, 0), {0, 1, 0});
}

std::optional<LogEntry> obstacleToClick(const Scene& scene, const State& state, ObjectId object,
                                        std::optional<vec2> facing) {
    const RecordId record = scene.objects[object].origin.record;
    const auto found = scene.wiring.clickables.find(object);
    std::optional<LogEntry> obstacle = LogEntry{LogEntry::Kind::NotClickable, record};
    if (found == scene.wiring.clickables.end()) {
        return obstacle;
    }
    if (const ColliderId id = scene.objects[object].collider; id && !isEnabled(scene.colliders[id], state.appearance)) {
        const Switch* switched = state.appearance.findSwitch(object, Facet::Collider);
        return LogEntry{LogEntry::Kind::Disabled, record, switched ? switched->by : RecordId()};
    }
    // No source says whether Myst V needs a plInterfaceInfoModifier.
    const Clickable& clickable = found->second;
    const bool lenient = clickable.pointed.empty() && format::isNew(scene.records->pageOf(record).header.game);
    for (const TriggerId id : lenient ? clickable.pressed : clickable.pointed) {
        if (obstacle && scene.wiring.triggers[id].settings->cursor != 0) {
            obstacle = obstacleTo(scene, state, id, facing);
        }
    }
    return obstacle;
}

void click(Dispatcher& dispatcher, ObjectId object, std::optional<vec2> facing, float heldSeconds) {
    dispatcher.log({LogEntry::Kind::Clicked, dispatcher.scene.objects[object].origin.record});
    if (const std::optional<LogEntry> obstacle = obstacleToClick(dispatcher.scene, dispatcher.state, object, facing)) {
        return dispatcher.log(*obstacle);
    }
    for (const TriggerId id : dispatcher.wiring.clickables.at(object).pressed) {
        const Trigger& trigger = dispatcher.wiring.triggers[id];
        if (const std::optional<LogEntry> obstacle = obstacleTo(dispatcher.scene, dispatcher.state, id, facing)) {
            dispatcher.log(*obstacle);
        } else if (!trigger.toggles) {
            fire(dispatcher, id, Notify::Cause::Click);
            dispatcher.sendAfter(heldSeconds, {{}, trigger.record, Gesture::Released});
        } else {
            (dispatcher.state.triggers[id].triggered ? unfire : fire)(dispatcher, id, Notify::Cause::Click);
        }
    }
}

void crossRegion(Dispatcher& dispatcher, const Region& region, bool entering) {
    constexpr std::uint8_t kFiresOnEither = 0x4;
    const Notify::Cause cause = entering ? Notify::Cause::Entering : Notify::Cause::Leaving;
    for (const TriggerId id : region.triggers) {
        const format::Condition* sensor = dispatcher.wiring.triggers[id].sensor;
        const bool ownWay = sensor ? (sensor->crossing == format::Condition::Crossing::Enter) == entering
                                   : (region.events & (kFiresOnEither | (entering ? 0x21 : 0x2))) != 0;
        if (!ownWay) {
            unfire(dispatcher, id, cause);
        } else if (!sensor || countIsMet(*sensor, entering)) {
            fire(dispatcher, id, cause);
        }
    }
}

void receive(Dispatcher& dispatcher, TriggerId id, const Envelope& envelope) {
    TriggerState& state = dispatcher.state.triggers[id];
    if (const auto* enable = std::get_if<Enable>(&envelope.body)) {
        state = {!enable->on, state.triggered && !enable->on, enable->on ? RecordId() : envelope.sender};
    } else if (envelope.body == Body(Gesture::Released)) {
        unfire(dispatcher, id, Notify::Cause::Click);
    }
}

} // namespace ageview::world
