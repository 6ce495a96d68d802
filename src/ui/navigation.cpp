#include "ui/navigation.h"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr float kFastFactor = 4;
constexpr float kPadRadiansPerSecond = 2.2F;

float pictureHeightAtFocus(const render::Camera& camera) {
    return 2 * camera.focusDistance * std::tan(glm::radians(camera.fovDegrees) / 2);
}

void pan(render::Camera& camera, vec2 heights) {
    camera.eye += (camera.up() * heights.y - camera.right() * heights.x) * pictureHeightAtFocus(camera);
}

float zoomed(float distance, float steps) {
    return std::clamp(distance * std::pow(0.85F, steps), 0.5F, 1e6F);
}

} // namespace

Steering steeringFrom(const Input& input, bool useKeys) {
    const auto held = [&](int key, int other = 0) {
        return useKeys && (input.held.contains(key) || input.held.contains(other)) ? 1.0F : 0.0F;
    };
    const vec3 move = input.padMove + vec3(held(GLFW_KEY_D, GLFW_KEY_RIGHT) - held(GLFW_KEY_A, GLFW_KEY_LEFT),
                                           held(GLFW_KEY_W, GLFW_KEY_UP) - held(GLFW_KEY_S, GLFW_KEY_DOWN),
                                           held(GLFW_KEY_E) - held(GLFW_KEY_Q));
    return {.move = move / std::max(glm::length(move), 1.0F),
            .fast = held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT) > 0,
            .jump = held(GLFW_KEY_SPACE) + input.padMove.z > 0.5F,
            .turnRadians = input.padLook * kPadRadiansPerSecond * input.elapsedSeconds,
            .seconds = input.elapsedSeconds};
}

void turn(render::Camera& camera, vec2 radians) {
    camera.yawRadians -= radians.x;
    camera.pitchRadians = std::clamp(camera.pitchRadians - radians.y, -kPi / 2, kPi / 2);
}

void fly(render::Camera& camera, const Steering& steering, float feetPerSecond) {
    turn(camera, steering.turnRadians);
    pan(camera, steering.pan);
    const vec3 direction = mat3(camera.right(), camera.forward(), kUp) * steering.move;
    camera.eye += direction * feetPerSecond * (steering.fast ? kFastFactor : 1) * steering.seconds;
}

void walk(render::Camera& camera, const Steering& steering, scene::Walker& walker, const scene::Pose& pose) {
    turn(camera, steering.turnRadians);
    const vec2 right = camera.right();
    const vec2 direction = steering.move.x * right + steering.move.y * vec2(-right.y, right.x);
    walker.advance(pose, direction * (steering.fast ? scene::kRunningSpeed : scene::kWalkingSpeed), steering.jump,
                   steering.seconds);
    camera.eye = walker.eye();
}

void orbit(render::Camera& camera, const Steering& steering) {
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

void slide(render::Camera& camera, const Steering& steering) {
    const vec3 move = steering.move * steering.seconds * (steering.fast ? kFastFactor : 1);
    pan(camera, steering.pan + 0.6F * vec2(-move.x, move.y));
    // The eye keeps its height as the map is scaled, or it would sink through roofs; rising and sinking do that.
    camera.eye += kUp * move.z * 30.0F;
    camera.focusDistance = steering.wheel == 0 ? camera.focusDistance : zoomed(camera.focusDistance, steering.wheel);
}

} // namespace ageview::ui
