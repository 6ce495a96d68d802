#include "viewer/navigation.h"

#include <algorithm>

namespace ageview::viewer {
namespace {

constexpr float kFastFactor = 4;

float pictureHeightAtFocus(const plan::Camera& camera) {
    return 2 * camera.focusDistance * std::tan(glm::radians(camera.fovDegrees) / 2);
}

void pan(plan::Camera& camera, vec2 heights) {
    camera.eye += (camera.up() * heights.y - camera.right() * heights.x) * pictureHeightAtFocus(camera);
}

float zoomed(float distance, float steps) {
    return std::clamp(distance * std::pow(0.85F, steps), 0.5F, 1e6F);
}

void turn(plan::Camera& camera, vec2 radians) {
    camera.yawRadians -= radians.x;
    camera.pitchRadians = std::clamp(camera.pitchRadians - radians.y, -kPi / 2, kPi / 2);
}

void fly(plan::Camera& camera, const Steering& steering) {
    turn(camera, steering.turnRadians);
    pan(camera, steering.pan);
    const vec3 direction = mat3(camera.right(), camera.forward(), kUp) * steering.move;
    camera.eye += direction * steering.flyingSpeed * (steering.fast ? kFastFactor : 1) * steering.seconds;
}

/// Turns about the point in focus; the wheel and moving forward close in on it.
void orbit(plan::Camera& camera, const Steering& steering) {
    const vec3 move = steering.move * steering.seconds * (steering.fast ? kFastFactor : 1);
    const vec2 radians = 2.0F * steering.turnRadians - 1.5F * vec2(move.x, -move.z);
    const float steps = steering.wheel + 6 * move.y;
    pan(camera, steering.pan);
    if (radians != vec2(0) || steps != 0) {
        const vec3 focus = camera.focus();
        turn(camera, radians);
        camera.focusDistance = zoomed(camera.focusDistance, steps);
        camera.eye = focus - camera.forward() * camera.focusDistance;
    }
}

/// Dragging and moving slide the map, and the wheel scales it.
void slide(plan::Camera& camera, const Steering& steering) {
    const vec3 move = steering.move * steering.seconds * (steering.fast ? kFastFactor : 1);
    pan(camera, steering.pan + 0.6F * vec2(-move.x, move.y));
    // The eye keeps its height as the map is scaled, or it would sink through roofs; rising and sinking do that.
    camera.eye += kUp * move.z * 30.0F;
    camera.focusDistance = steering.wheel == 0 ? camera.focusDistance : zoomed(camera.focusDistance, steering.wheel);
}

} // namespace

bool isMapView(const plan::Camera& camera, Movement movement) {
    return camera.orthographic && movement == Movement::Fly;
}

void moveCamera(plan::Camera& camera, Movement movement, const Steering& steering) {
    if (movement == Movement::Orbit) {
        orbit(camera, steering);
    } else if (movement == Movement::Walk) {
        turn(camera, steering.turnRadians);
    } else if (isMapView(camera, movement)) {
        slide(camera, steering);
    } else {
        fly(camera, steering);
    }
}

vec2 walkingVelocity(const plan::Camera& camera, const Steering& steering) {
    const vec2 right(std::cos(camera.yawRadians), std::sin(camera.yawRadians));
    const vec2 direction = steering.move.x * right + steering.move.y * vec2(-right.y, right.x);
    return direction * (steering.fast ? world::kRunningSpeed : world::kWalkingSpeed);
}

} // namespace ageview::viewer
