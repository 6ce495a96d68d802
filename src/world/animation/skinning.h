#pragma once

#include "world/names.h"

namespace ageview::world {

/// The bones that move one vertex, numbered as in its Skin, and their shares.
struct Influences {
    glm::u8vec4 bones{0};
    vec4 weights{0};
};

Influences influencesOn(const Vertices& vertices, std::size_t vertex, std::size_t boneCount);

/// The span's mesh in world space, given its own transform and those of all objects.
Mesh skinned(const Scene& scene, const Skin& skin, const mat4& spanToWorld, const Table<mat4, Object>& objects);

} // namespace ageview::world
