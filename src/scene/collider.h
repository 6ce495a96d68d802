#pragma once

#include "scene/ids.h"

namespace ageview::scene {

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
    bool stopsClicks = false;
    bool takesClicks = false;
    bool swimmable = false;
    bool reportsVisitor = false; ///< Some regions wait only for loose objects.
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
    ExcludeRegionId excludeRegion; ///< If it is one, that decides whether it blocks.
};

/// The region at one end of a ladder.
struct Ladder {
    ObjectId object; ///< Where a climber gets on and off.
    ColliderId region;
    bool leadsUp = true;
    vec3 facing{0};   ///< Level, from the region to the ladder; zero if that is not known.
    float height = 0; ///< As far as its settings tell; 0 if it has none.
    ObjectId otherEnd;
    bool enabled = true;

    /// From this end to the other, by the avatar's climbing animations. The ladders of real pages bear it out.
    [[nodiscard]] vec3 likelyWay() const { return 4.5F * facing + (leadsUp ? height : -height) * kUp; }
};

struct TriangleSoup {
    std::vector<vec3> points;
    std::vector<std::uint32_t> indices;
};

/// Any shape as triangles, in its own space.
TriangleSoup trianglesOf(const Physical& physical);

/// Their bounds, without making them.
Box boundsOf(const Physical& physical);

} // namespace ageview::scene
