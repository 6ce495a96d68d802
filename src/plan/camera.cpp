#include "plan/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace ageview::plan {

vec3 Camera::forward() const {
    return vec3(-std::sin(yawRadians), std::cos(yawRadians), 0) * std::cos(pitchRadians) + kUp * std::sin(pitchRadians);
}

vec3 Camera::right() const {
    const vec3 level(std::cos(yawRadians), std::sin(yawRadians), 0);
    return rollRadians == 0 ? level
                            : level * std::cos(rollRadians) + glm::cross(forward(), level) * std::sin(rollRadians);
}

void Camera::lookAt(const vec3& target) {
    const vec3 sight = target - eye;
    const float level = glm::length(vec2(sight));
    yawRadians = level > 0 ? std::atan2(-sight.x, sight.y) : 0;
    pitchRadians = std::atan2(sight.z, level);
    focusDistance = std::max(glm::length(sight), 0.01F);
}

void Camera::frame(const Box& bounds, float aspect) {
    frame(bounds, bounds.corners(), aspect);
}

void Camera::frame(const Box& bounds, std::span<const vec3> points, float aspect) {
    if (bounds.empty()) {
        return;
    }
    constexpr float kMargin = 1.1F;
    constexpr float kLeastGap = 0.5F;
    const float slope = std::tan(glm::radians(fovDegrees) / 2) / kMargin;
    focusDistance = bounds.reachAlong(forward()) + kLeastGap;
    for (const vec3& point : points) {
        const vec3 offset = point - bounds.center();
        const float spread = std::max(std::abs(glm::dot(offset, up())), std::abs(glm::dot(offset, right())) / aspect);
        focusDistance = std::max(focusDistance, spread / slope - (orthographic ? 0 : glm::dot(offset, forward())));
    }
    eye = bounds.center() - forward() * focusDistance;
}

void Camera::present(const Box& bounds, const vec3& facing, float aspect) {
    const vec3 fromAbove = glm::normalize(vec3(0.45F, -0.8F, 0.5F));
    const bool flat = glm::length(facing) > 0.5F;
    eye = flat ? glm::normalize(facing) + 0.35F * fromAbove : fromAbove;
    lookAt(vec3(0));
    frame(bounds, aspect);
}

void Camera::standAt(const mat4& spawnToWorld) {
    eye = translationOf(spawnToWorld) + scene::kEyeHeight * kUp;
    yawRadians = std::atan2(spawnToWorld[1].x, -spawnToWorld[1].y); // An avatar faces its local -Y.
    pitchRadians = rollRadians = 0;
    focusDistance = Camera().focusDistance;
}

vec3 meanFacing(const world::Pose& pose) {
    vec3 sum(0);
    float area = 0;
    for (const scene::SpanId id : pose.spans.ids()) {
        if (pose.spans[id].absence != scene::Absence::None || pose.spans[id].sky) {
            continue;
        }
        const scene::Mesh& mesh = pose.meshOf(id);
        const mat3 toWorld = normalMatrix(pose.spans[id].localToWorld);
        for (std::size_t i = 0; i < mesh.triangleCount(); ++i) {
            const auto [a, b, c] = mesh.triangle(i);
            const vec3 normal = toWorld * glm::cross(b - a, c - a);
            sum += normal;
            area += glm::length(normal);
        }
    }
    return area > 0 && isFinite(sum / area) ? sum / area : vec3(0);
}

} // namespace ageview::plan
