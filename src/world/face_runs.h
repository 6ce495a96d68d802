#pragma once

#include "world/names.h"

namespace ageview::world {

/// Consecutive triangles of a mesh that can be passed over together. All is in the mesh's own space.
struct FaceRun {
    std::uint32_t firstTriangle = 0;
    std::uint32_t endTriangle = 0;
    Box bounds;
    // The cone of places from which only their backs are seen.
    vec3 apex{0};
    vec3 axis{0};
    float cosine = 1;

    /// `eye` is a point, or with a w of 0 the direction to one that is infinitely far.
    [[nodiscard]] bool facesAwayFrom(const vec4& eye) const {
        const vec3 sight = apex * eye.w - vec3(eye);
        const float along = glm::dot(sight, axis);
        return along > 0 && along * along > cosine * cosine * glm::dot(sight, sight);
    }
};

/// Cuts a mesh where its triangles turn. Their order is kept, since it shows wherever they are blended.
std::vector<FaceRun> faceRunsOf(const Mesh& mesh);

} // namespace ageview::world
