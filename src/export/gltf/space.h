// From Plasma's feet with Z up to glTF's metres with Y up. Vertices and every local transform are converted, so that
// nodes come out with no scale or rotation that the age did not have.
#pragma once

#include "base/geometry.h"

#include <glm/gtc/quaternion.hpp>

#include <vector>

namespace ageview::exports {

constexpr float kMetresInFoot = 0.3048F;

inline vec3 directionToGltf(const vec3& v) {
    return {v.x, v.z, -v.y};
}

inline vec3 pointToGltf(const vec3& v) {
    return kMetresInFoot * directionToGltf(v);
}

mat4 transformToGltf(const mat4& matrix);

/// The transform of a node, which cannot shear.
struct Trs {
    vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};
};

/// The nearest that one node can come.
Trs nearestTrs(const mat4& matrix);

/// One node's transform, or if the matrix shears, those of a node and its child.
std::vector<Trs> exactTrs(const mat4& matrix);

} // namespace ageview::exports
