#include "viewer/visiting.h"

#include "plan/view.h"
#include "world/logic/triggers.h"
#include "world/targets.h"

namespace ageview::viewer {
namespace {

using Presence = world::Visitor::Presence;

vec2 levelFacing(const plan::Camera& camera) {
    return {-std::sin(camera.yawRadians), std::cos(camera.yawRadians)};
}

void addEvent(Document& document, world::Action action) {
    const world::Step now = world::stepUpTo(document.story.seconds);
    document.story.history.dropAfter(now);
    document.story.history.add({world::secondsAt(now + 1), std::move(action)});
}

/// Frames can be shorter than steps, so the last wish may still be waiting for its own.
world::action::Steer latestSteer(const Document& document) {
    const world::History& history = document.story.history;
    const bool pending = history.countUpTo(document.state().step) < history.size();
    const auto* steer = pending ? std::get_if<world::action::Steer>(&history[history.size() - 1].action) : nullptr;
    return steer ? *steer : document.state().visitor.steer;
}

void cutTo(Document& document, scene::ObjectId id) {
    using format::CameraBrain;
    const scene::FixedCamera& fixed = document.scene.wiring.cameras.at(id);
    const auto placeOf = [&](scene::ObjectId object) {
        return world::Animator(document.scene, document.state().appearance)
            .localToWorld(object, document.story.seconds);
    };
    vec3 target = transformPoint(placeOf(id), -kUp);
    if (fixed.subject) {
        const bool worldAxes = fixed.brain->flags.has(CameraBrain::kAimInWorldAxes);
        target = translationOf(placeOf(fixed.subject)) +
                 (worldAxes ? mat3(1) : mat3(placeOf(fixed.subject))) * fixed.brain->aimOffset;
    } else if (fixed.brain->flags.has(CameraBrain::kFollowsVisitor)) {
        target = document.state().visitor.walker.feet() + fixed.brain->aimOffset;
    } else if (fixed.targetPoint) {
        target = translationOf(placeOf(fixed.targetPoint));
    }
    document.cameraBeforeCut = document.cameraBeforeCut.value_or(document.camera);
    document.camera.eye = translationOf(placeOf(id));
    document.camera.fovDegrees = fixed.fovDegrees;
    document.camera.lookAt(target);
}

} // namespace

void act(Document& document, world::Action action) {
    addEvent(document, std::move(action));
    document.story.seconds = document.story.history[document.story.history.size() - 1].seconds;
    document.timeline.stateAt(document.story.history, document.story.seconds);
}

void steerVisitor(Document& document, vec2 velocity, bool jumps) {
    constexpr float kCosineOfNoticedTurn = 0.996F;
    const bool walking = document.movement == Movement::Walk;
    const bool moving = velocity != vec2(0) || jumps;
    if (!moving && (document.replaying() || document.state().visitor.goal)) {
        return;
    }
    if (moving && document.state().visitor.presence == Presence::Away) {
        standAtCamera(document);
    }
    const world::action::Steer before = latestSteer(document);
    const world::action::Steer wish{
        velocity, walking ? levelFacing(document.cameraBeforeCut.value_or(document.camera)) : before.facing, jumps};
    const bool turns = glm::dot(wish.facing, before.facing) < kCosineOfNoticedTurn &&
                       std::ranges::any_of(document.scene.wiring.regions, [](const scene::Region& region) {
                           return region.facingTolerance.has_value();
                       });
    const Presence presence = document.state().visitor.presence;
    if (presence != Presence::Away && (velocity != before.velocity || jumps != before.jumps || turns ||
                                       (moving && document.replaying()) || (walking && presence == Presence::Still))) {
        addEvent(document, wish);
    }
}

void standAtCamera(Document& document) {
    act(document, world::action::Stand{document.camera.eye - scene::kEyeHeight * kUp});
}

void followVisitor(Document& document) {
    constexpr float kSeatedEyeHeight = 3.8F;
    const world::State& state = document.timeline.stateAt(document.story.history, document.story.seconds);
    const world::Visitor& visitor = state.visitor;
    const double turned =
        visitor.walker.turnedRadians() - std::exchange(document.turnedRadians, visitor.walker.turnedRadians());
    if (document.movement != Movement::Walk || visitor.presence == Presence::Away) {
        document.cameraBeforeCut.reset();
        return;
    }
    if (visitor.camera) {
        return cutTo(document, visitor.camera);
    }
    document.camera = std::exchange(document.cameraBeforeCut, std::nullopt).value_or(document.camera);
    document.camera.yawRadians += static_cast<float>(turned);

    // Between steps the eye goes on smoothly, and keeps its place on whatever carries it.
    const world::Animator animator(document.scene, state.appearance);
    const double now = document.story.seconds;
    const double then = world::secondsAt(state.step);
    vec3 eye = visitor.walker.eye(saturate(static_cast<float>((now - then) * world::kStepsInSecond)));
    if (visitor.seat) {
        eye = translationOf(animator.localToWorld(visitor.seat, now)) + kSeatedEyeHeight * kUp;
    } else if (const scene::ObjectId carrier = visitor.walker.carrier()) {
        if (const mat4 place = animator.localToWorld(carrier, now); place != animator.localToWorld(carrier, then)) {
            eye = transformPoint(place * inverseOrIdentity(animator.localToWorld(carrier, then)), eye);
        }
    }
    document.camera.eye = eye;
}

std::optional<Pointed> pointedAt(const Document& document, vec2 point) {
    constexpr float kLongestRay = 10'000;
    const plan::Camera& camera = document.camera;
    const scene::Scene& scene = document.scene;
    if (scene.wiring.clickables.empty() || camera.orthographic || document.visibility.isolation) {
        return std::nullopt;
    }
    const vec2 slopes = point * vec2(document.aspect(), 1) * std::tan(glm::radians(camera.fovDegrees) / 2);
    const vec3 direction = glm::normalize(camera.forward() + slopes.x * camera.right() + slopes.y * camera.up());
    const auto hit = document.timeline.colliders().cast(
        camera.eye + plan::kHither * direction, camera.eye + kLongestRay * direction, [&](const scene::Collider& each) {
            return each.excludeRegion ? isSolid(each, document.state())
                                      : each.physical.takesClicks || each.physical.stopsClicks;
        });
    if (!hit || !scene.colliders[hit->collider].physical.takesClicks ||
        !scene.wiring.clickables.contains(scene.colliders[hit->collider].object)) {
        return std::nullopt;
    }
    const scene::ObjectId object = scene.colliders[hit->collider].object;
    const bool walking = document.movement == Movement::Walk;
    return Pointed{
        object,
        obstacleToClick(scene, document.state(), object, walking ? std::optional(levelFacing(camera)) : std::nullopt),
        walking || glm::distance(camera.eye, hit->point) <= kReachInFlight};
}

world::action::Click clickOn(const Document& document, const Pointed& pointed, float heldSeconds) {
    // One that has passed the tests needs none, and can then be repeated from the command line.
    return {.object = world::targetOf(document.scene, document.scene.objects[pointed.object].origin.record),
            .anywhere = pointed.operable() || document.movement != Movement::Walk,
            .facing = levelFacing(document.camera),
            .agrees = false,
            .heldSeconds = heldSeconds};
}

} // namespace ageview::viewer
