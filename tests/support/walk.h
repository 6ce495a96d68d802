#pragma once

#include "scene/collision/walker.h"

namespace ageview::test {

/// A walker in a scene whose time passes as it goes.
struct Walk {
    Walk(const scene::Scene& scene, const vec3& start)
        : pose(scene), walker(pose, start + scene::kEyeHeight * kUp, start) {}

    /// Returns where its feet end up.
    vec3 go(vec2 velocity, float seconds, int framesASecond = 60) {
        const float step = 1 / static_cast<float>(framesASecond);
        for (int frame = 0; frame < std::lround(seconds / step); ++frame) {
            pose.update(staging, pose.seconds() + step, {});
            walker.advance(pose, velocity, false, step);
        }
        return walker.feet();
    }

    scene::Pose pose;
    scene::Walker walker;
    scene::Staging staging;
};

} // namespace ageview::test
