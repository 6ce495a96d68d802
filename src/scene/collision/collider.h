#pragma once

#include "scene/ids.h"

namespace ageview::scene {

class Pose;

/// plGenericPhysical, from any of the three physics engines.
struct Physical {
    enum class Shape { Box, Sphere, Cylinder, Hull, Triangles };
    enum class Role {
        Blocker,
        Detector,
        Other, ///< Loose objects, swimming surfaces, and what only stops the camera or a click.
    };
    enum class Space {
        World,
        Object, ///< Its object's, without any scale.
        Stored, ///< `placement` within the subworld; its object's if it has mass and that moves.
    };

    Shape shape = Shape::Triangles;
    std::vector<vec3> points; ///< Of a hull or of triangles.
    std::vector<std::uint32_t> indices;
    vec3 center{0}; ///< Of the other shapes. A cylinder lies along Z.
    vec3 halfSize{0};

    Role role = Role::Blocker;
    bool disabled = false;
    bool hasMass = false;
    Space space = Space::World;
    mat4 placement{1};
    const format::Key* subworld = nullptr;
};

struct Collider {
    Origin origin;
    ObjectId object;
    Physical physical; ///< Its indices are checked.
    bool followsObject = false;
    ObjectId subworld;
};

/// The region at one end of a ladder.
struct Ladder {
    ObjectId object; ///< Where a climber gets on and off.
    ColliderId region;
    bool leadsUp = true;
    vec3 facing{0};   ///< Level, from the region to the ladder.
    float height = 0; ///< As far as its settings tell.
    ObjectId otherEnd;

    /// From this end to the other, by the avatar's climbing animations. The ladders of real pages bear it out.
    [[nodiscard]] vec3 likelyWay() const { return 4.5F * facing + (leadsUp ? height : -height) * kUp; }
};

struct TriangleSoup {
    std::vector<vec3> points;
    std::vector<std::uint32_t> indices;
};

/// Any shape as triangles, in its own space.
TriangleSoup trianglesOf(const Physical& physical);

/// From that space to the world.
mat4 placementOf(const Collider& collider, const Pose& pose);
bool isEnabled(const Collider& collider, const Pose& pose);

} // namespace ageview::scene
