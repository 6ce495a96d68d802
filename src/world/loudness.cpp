#include "world/loudness.h"

#include "world/volumes.h"

namespace ageview::world {
namespace {

float falloff(const format::Sound& sound, float feet) {
    const float least = std::max(static_cast<float>(sound.minDistance), 0.01F);
    const float most = std::max(static_cast<float>(sound.maxDistance), least);
    const float edge = saturate(2 * (1 - (feet / most) * (feet / most)));
    return edge * least / (least + 0.3048F * (std::clamp(feet, least, most) - least));
}

float coneShare(const format::Sound& sound, const vec3& axis, const vec3& toListener) {
    const float degrees = 2 * glm::degrees(std::acos(std::clamp(glm::dot(axis, toListener), -1.0F, 1.0F)));
    const vec2 cone = sound.coneDegrees;
    const float outside = saturate(1 + static_cast<float>(sound.outsideConeVolume) / 5000);
    return cone.x >= 360 ? 1 : glm::mix(1.0F, outside, saturate((degrees - cone.x) / std::max(cone.y - cone.x, 1e-3F)));
}

} // namespace

float loudness(const Sounding& sounding, const Pose& pose, const vec3& listener) {
    const Sound& sound = pose.scene().sounds[sounding.sound];
    const Animator animator = pose.animator();
    float gain = saturate(sounding.volume);
    if (const auto* driver = animator.driver(sound.object, format::Class::plSoundVolumeApplicator, sound.number)) {
        gain = std::pow(10.0F, animator.scalar(driver, pose.seconds(), 0) / 20);
    }
    if (sound.softRegion) {
        gain *= strengthAt(pose, sound.softRegion, listener);
    }
    if (sound.positional()) {
        const mat4& toWorld = pose.objects[sound.object];
        const vec3 axis = -unitOr(toWorld[2], kUp);
        const vec3 offset = listener - translationOf(toWorld);
        gain *= falloff(*sound.settings, glm::length(offset)) * coneShare(*sound.settings, axis, unitOr(offset, axis));
    }
    return saturate(gain) * sounding.fade;
}

} // namespace ageview::world
