#include "world/logic/visitor.h"

#include "scene/exits.h"
#include "world/effects/rings.h"
#include "world/logic/triggers.h"

namespace ageview::world {
namespace {

using Presence = Visitor::Presence;

void noteMove(Dispatcher& dispatcher) {
    Visitor& visitor = dispatcher.state.visitor;
    dispatcher.send({}, std::exchange(visitor.awaitingMove, {}), Gesture::Moved);
    visitor.camera = {};
    dispatcher.state.closeBooks();
}

void sendBack(Dispatcher& dispatcher, RecordId cause) {
    Visitor& visitor = dispatcher.state.visitor;
    visitor.walker.moveTo(dispatcher.colliders(), translationOf(visitor.home));
    visitor.goal.reset();
    visitor.restless = true;
    ++visitor.returns;
    dispatcher.log({LogEntry::Kind::SentBack, cause});
}

bool isInside(const Visitor& visitor, CollisionWorld& colliders, RegionId id) {
    const Scene& scene = colliders.scene();
    const Region& region = scene.wiring.regions[id];
    const ColliderId collider = scene.objects[region.object].collider;
    if (visitor.presence == Presence::Away || !collider || !scene.colliders[collider].physical.reportsVisitor ||
        !colliders.touches(collider, visitor.walker.feet())) {
        return false;
    }
    const bool walksIn = visitor.walker.grounded() && glm::dot(vec2(visitor.walker.stride()), visitor.steer.facing) > 0;
    return !region.facingTolerance ||
           (glm::dot(visitor.steer.facing, frontOf(colliders.placeOf(region.object))) >= *region.facingTolerance &&
            (!region.needsWalking || walksIn || visitor.regions.contains(id)));
}

vec2 flowOf(const Current& current, const mat4& center, const vec3& feet) {
    const format::SwimRegion& settings = *current.settings;
    const auto speedAt = [&](float distance) {
        return glm::mix(settings.nearSpeed, settings.farSpeed,
                        saturate((distance - settings.nearDistance) / (settings.farDistance - settings.nearDistance)));
    };
    const vec3 offset = feet - translationOf(center);
    if (!current.circular) {
        return vec2(center[1]) * speedAt(glm::dot(offset, vec3(center[1])));
    }
    const float squared = glm::dot(vec2(offset), vec2(offset));
    const vec2 inwards = -unitOr(offset * vec3(1, 1, 0), vec3(0));
    return (squared < 0.5F ? 0 : speedAt(squared)) * inwards + settings.swirl * vec2(inwards.y, -inwards.x);
}

std::optional<Pool> poolAt(const Visitor& visitor, CollisionWorld& colliders) {
    constexpr float kHighestSurface = 100;
    constexpr float kFastestCurrent = 50; // Any faster, and a swimmer could pass through a wall.
    const Scene& scene = colliders.scene();
    const vec3& feet = visitor.walker.feet();
    const auto isWater = [&](RegionId id) { return scene.wiring.regions[id].kind == Region::Kind::Water; };
    const auto hit = std::ranges::any_of(visitor.regions, isWater)
                         ? colliders.cast(feet + kHighestSurface * kUp, feet,
                                          [](const Collider& each) { return each.physical.swimmable; })
                         : std::nullopt;
    if (!hit) {
        return std::nullopt;
    }
    const auto current = scene.wiring.currents.find(scene.colliders[hit->collider].object);
    const vec2 flow = current == scene.wiring.currents.end()
                          ? vec2(0)
                          : flowOf(current->second, colliders.placeOf(current->second.center), feet);
    return Pool{hit->point.z, isFinite({flow, 0}) ? glm::clamp(flow, -kFastestCurrent, kFastestCurrent) : vec2(0)};
}

/// Steers towards the goal, and gives up if the way stays blocked.
void headForGoal(Visitor& visitor) {
    constexpr int kMostStalledSteps = 20 * kStepsInSecond;
    const Walker& walker = visitor.walker;
    const vec2 way = *visitor.goal - vec2(walker.feet());
    const bool gains = walker.climbing() || glm::dot(vec2(walker.stride()), way) > 0.01F * glm::length(way);
    visitor.stalledSteps = gains ? 0 : visitor.stalledSteps + 1;
    if (!walker.climbing() &&
        (glm::length(way) < kWalkingSpeed * kStepSeconds || visitor.stalledSteps > kMostStalledSteps)) {
        visitor.goal.reset();
        visitor.steer.velocity = {};
    } else {
        visitor.steer.facing = walker.climbing().value_or(vec2(unitOr({way, 0}, {0, 1, 0})));
        visitor.steer.velocity = kWalkingSpeed * visitor.steer.facing;
    }
}

void walkOneStep(Dispatcher& dispatcher) {
    constexpr float kFallLimit = 60;
    State& state = dispatcher.state;
    Visitor& visitor = state.visitor;
    Walker& walker = visitor.walker;
    CollisionWorld& colliders = dispatcher.colliders();
    if (visitor.goal) {
        headForGoal(visitor);
    }
    if (visitor.steer.velocity != vec2(0)) {
        noteMove(dispatcher);
        std::vector<const Ladder*> ladders;
        for (const LadderId id : dispatcher.scene.ladders.ids()) {
            if (state.ladders[id] || state.liberties.everythingEnabled) {
                ladders.push_back(&dispatcher.scene.ladders[id]);
            }
        }
        walker.mountLadder(colliders, ladders, glm::normalize(visitor.steer.velocity));
    }
    walker.advance(colliders, visitor.steer.velocity, visitor.steer.jumps, poolAt(visitor, colliders));
    const bool fellOut =
        !walker.grounded() && walker.feet().z < std::min(colliders.lowestPoint(), visitor.home[3].z) - kFallLimit;
    if (fellOut || !isFinite(walker.feet())) {
        sendBack(dispatcher, {});
    }
}

} // namespace

void arrive(Dispatcher& dispatcher, std::string_view spawn, Presence presence) {
    const Scene& scene = dispatcher.scene;
    Visitor& visitor = dispatcher.state.visitor;
    const ObjectId point = arrivalSpawnPoint(scene, spawn);
    if (!point && scene.travelPoints.empty()) {
        return leaveAge(dispatcher);
    }
    noteMove(dispatcher);
    visitor.home = point ? dispatcher.animator().localToWorld(point, dispatcher.now()) : *firstTravelPoint(scene);
    visitor.presence = presence;
    visitor.walker = Walker(translationOf(visitor.home));
    visitor.steer = {.facing = frontOf(visitor.home)};
    visitor.goal.reset();
    visitor.restless = true;
}

void standAt(Dispatcher& dispatcher, const vec3& feet) {
    Visitor& visitor = dispatcher.state.visitor;
    if (dispatcher.scene.spawnPoints.empty() && dispatcher.scene.travelPoints.empty()) {
        visitor.home = glm::translate(mat4(1), feet);
    }
    noteMove(dispatcher);
    visitor.presence = Presence::Walking;
    visitor.walker.moveTo(dispatcher.colliders(), feet);
    visitor.steer = {.facing = visitor.steer.facing};
    visitor.goal.reset();
    compareRegions(dispatcher);
}

void leaveAge(Dispatcher& dispatcher) {
    noteMove(dispatcher);
    dispatcher.state.visitor.presence = Presence::Away;
    dispatcher.state.visitor.steer.velocity = {};
    dispatcher.state.visitor.goal.reset();
}

void moveOutOf(Dispatcher& dispatcher, const ExcludeRegion& region) {
    Visitor& visitor = dispatcher.state.visitor;
    const ColliderId collider = dispatcher.scene.objects[region.object].collider;
    if (visitor.presence != Presence::Walking || !collider || region.safePoints.empty() ||
        dispatcher.state.liberties.passesExcludeRegions ||
        !dispatcher.colliders().touches(collider, visitor.walker.feet())) {
        return;
    }
    const ObjectId nearest = std::ranges::min(region.safePoints, {}, [&](ObjectId point) {
        return glm::distance(dispatcher.positionOf(point), visitor.walker.feet());
    });
    visitor.walker.moveTo(dispatcher.colliders(), dispatcher.positionOf(nearest));
}

void compareRegions(Dispatcher& dispatcher) {
    Visitor& visitor = dispatcher.state.visitor;
    CollisionWorld& colliders = dispatcher.colliders();
    RecordId logged;
    RecordId panic;
    // Leaving comes first, as it would for someone who walked from the one to the other.
    for (const bool entering : {false, true}) {
        for (const RegionId id : dispatcher.wiring.regions.ids()) {
            if (visitor.regions.contains(id) == entering || isInside(visitor, colliders, id) != entering) {
                continue;
            }
            const Region& region = dispatcher.wiring.regions[id];
            if (entering) {
                visitor.regions.insert(id);
            } else {
                visitor.regions.erase(id);
            }
            const RecordId object = dispatcher.scene.objects[region.object].origin.record;
            if (!region.triggers.empty() && std::exchange(logged, object) != object) {
                dispatcher.log({entering ? LogEntry::Kind::Entered : LogEntry::Kind::Left, object});
            }
            crossRegion(dispatcher, region, entering);
            if (const std::optional<EnterSubworld>& change = entering ? region.onEntry : region.onExit) {
                visitor.walker.enterSubworld(change->object);
            }
            panic = entering && region.kind == Region::Kind::Panic ? object : panic;
        }
    }
    if (panic && visitor.presence == Presence::Walking) {
        sendBack(dispatcher, panic);
    }
}

void moveVisitor(Dispatcher& dispatcher) {
    constexpr int kEffortOfStep = 10;
    constexpr float kReach = 3;
    Visitor& visitor = dispatcher.state.visitor;
    if (!std::exchange(visitor.restless, false)) {
        return;
    }
    dispatcher.state.effort += kEffortOfStep;
    const bool walks = visitor.presence == Presence::Walking;
    if (walks) {
        walkOneStep(dispatcher);
    }
    noteWading(dispatcher.scene, walks ? visitor.walker.bounds() : Box(), dispatcher.now(),
               dispatcher.state.appearance.wake);
    compareRegions(dispatcher);
    const bool goesOn =
        walks && (!visitor.walker.resting() || visitor.steer.velocity != vec2(0) || visitor.steer.jumps);
    const bool noticed = walks || (visitor.presence == Presence::Still && !dispatcher.wiring.regions.empty());
    visitor.restless = visitor.restless || goesOn ||
                       (noticed && dispatcher.colliders().expectsMotionNear(visitor.walker.bounds().grown(kReach)));
}

} // namespace ageview::world
