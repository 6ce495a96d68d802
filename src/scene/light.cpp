#include "scene/light.h"

namespace ageview::scene {
namespace {

constexpr float kUnlimitedRange = 32767;

/// The distance at which the light has fallen to a fifteenth, or else its cutoff; 0 if it has no end.
float storedRange(const format::LightValues& values) {
    const float constant = values.attenuation.x;
    const float linear = values.attenuation.y;
    const float quadratic = values.attenuation.z;
    const float excess = (15 * std::abs(values.intensity) - 1) * constant;
    if (quadratic > 0) {
        const float discriminant = linear * linear + 4 * quadratic * excess;
        return discriminant > 0 ? std::max((std::sqrt(discriminant) - linear) / (2 * quadratic), 0.0F) : 0;
    }
    return std::max(linear > 0 ? excess / linear : values.cutoff, 0.0F);
}

bool coneReaches(const LightPose& pose, const Box& bounds) {
    const vec3 offset = bounds.center() - pose.position();
    const float along = glm::dot(offset, pose.direction());
    const float across = glm::length(offset - along * pose.direction());
    const float angle = pose.values.outerRadians;
    return angle >= kPi / 2 ||
           (along >= -bounds.radius() && across * std::cos(angle) - along * std::sin(angle) <= bounds.radius());
}

} // namespace

float LightPose::range() const {
    const float stored = storedRange(values);
    return stored > 0 ? std::min(stored, kUnlimitedRange) : kUnlimitedRange;
}

bool LightPose::idle() const {
    return !enabled || maxComponent(glm::abs(values.diffuse)) < 0.01F;
}

vec3 directionToLight(const Light& light, const LightPose& pose, const vec3& point) {
    return light.directional() ? -pose.direction() : unitOr(pose.position() - point, kUp);
}

bool reaches(const Light& light, const LightPose& pose, const Box& bounds) {
    if (light.kind == Light::Kind::Directional) {
        return true;
    }
    if (light.kind == Light::Kind::LimitedDirectional) {
        const Box lit{-light.boxSize * vec3(0.5F, 0.5F, 1), light.boxSize * vec3(0.5F, 0.5F, 0)};
        return lit.transformed(pose.lightToWorld).overlaps(bounds) &&
               lit.overlaps(bounds.transformed(inverseOrIdentity(pose.lightToWorld)));
    }
    return bounds.distanceTo(pose.position()) <= pose.range() &&
           (light.kind == Light::Kind::Omni || coneReaches(pose, bounds));
}

float strengthAt(const Light& light, const LightPose& pose, const vec3& point) {
    const format::LightValues& values = pose.values;
    float strength = maxComponent(glm::abs(values.diffuse));
    if (light.directional()) {
        return strength;
    }
    const float distance = glm::distance(point, pose.position());
    if (const float divisor = glm::dot(values.attenuation, vec3(1, distance, distance * distance)); divisor > 0) {
        strength /= divisor;
    } else if (distance > pose.range()) {
        return 0;
    }
    if (light.kind == Light::Kind::Spot) {
        const float cosine = -glm::dot(directionToLight(light, pose, point), pose.direction());
        const float outer = std::cos(values.outerRadians);
        strength *= saturate((cosine - outer) / std::max(std::cos(values.innerRadians) - outer, 1e-6F));
    }
    return std::isfinite(strength) ? strength : 0;
}

std::optional<mat4> worldToProjection(const Light& light, const LightPose& pose) {
    mat4 rows(1);
    if (light.kind == Light::Kind::LimitedDirectional) {
        const vec3 size = glm::max(light.boxSize, 1e-6F);
        rows[0] = {1 / size.x, 0, 0, 0.5F};
        rows[1] = {0, -1 / size.y, 0, 0.5F};
        rows[2] = {0, 0, 0, 1};
    } else if (light.kind == Light::Kind::Spot) {
        const float far = storedRange(pose.values) < 1 ? 1000 : storedRange(pose.values);
        const float half = 0.5F * (far - std::min(1.0F, far / 2)) / far;
        const float cotangent = 1 / std::tan(std::max(pose.values.outerRadians, 1e-4F));
        rows[0] = {half * cotangent, 0, -half, 0};
        rows[1] = {0, -half * cotangent, -half, 0};
        rows[2] = {0, 0, -1, 0};
    } else {
        return std::nullopt;
    }
    return glm::transpose(rows) * inverseOrIdentity(pose.lightToWorld);
}

} // namespace ageview::scene
