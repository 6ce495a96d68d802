#pragma once

#include "author/page_builder.h"

namespace ageview::author {

/// What a collider is made from, in any version.
struct Solid {
    enum class Shape { Box, Sphere, Cylinder, Hull, Triangles };
    enum class Role { Blocker, Detector, Other };

    Shape shape = Shape::Triangles;
    std::vector<vec3> points; ///< Of a hull or of triangles.
    format::Indices indices;
    vec3 center{0}; ///< Of the other shapes. Myst V centres them on the object.
    vec3 halfSize{0};
    Role role = Role::Blocker;
    bool hasMass = true;         ///< Without it, Uru and Myst V take triangles to be in the world's space.
    std::uint16_t sightMask = 0; ///< See format::sight_mask.
};

Solid solid(const Model& model);

/// A collider in the object's space, which follows it.
void addCollider(PageBuilder& page, const Key& object, const Solid& solid);

} // namespace ageview::author
