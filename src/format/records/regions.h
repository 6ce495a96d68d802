// Soft volumes with their shapes, the regions that use them, and occluders.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// Any plVolumeIsect. Its values in world space are as the exporter last placed it.
struct Isect {
    static constexpr std::array kClasses{Class::plConvexIsect,   Class::plParallelIsect, Class::plSphereIsect,
                                         Class::plCylinderIsect, Class::plConeIsect,     Class::plBoundsIsect,
                                         Class::plComplexIsect,  Class::plUnionIsect,    Class::plIntersectionIsect};

    /// A face of a convex shape. The normal points outwards.
    struct Plane {
        vec3 normal{0, 0, 1};
        vec3 point{0};
        float distance = 0;
        vec3 worldNormal{0, 0, 1};
        float worldDistance = 0;
    };
    /// The space between two parallel planes, through two points.
    struct Slab {
        vec3 worldNormal{0};
        float min = 0;
        float max = 0;
        vec3 pointA{0};
        vec3 pointB{0};
    };
    struct Sphere {
        vec3 center{0};
        vec3 worldCenter{0};
        float radius = 0;
        vec3 worldMin{0};
        vec3 worldMax{0};
    };
    struct Cylinder {
        vec3 top{0};
        vec3 bottom{0};
        float radius = 0;
        vec3 worldBottom{0};
        vec3 worldAxis{0};
        float length = 0;
        float min = 0;
        float max = 0;
    };
    struct Cone {
        std::uint32_t capped = 0;
        float radians = 0;
        float length = 0;
        vec3 worldTip{0};
        vec3 worldAxis{0};
        Matrix worldToNdc;
        Matrix lightToNdc;
        std::array<vec4, 4> sides{};
        vec4 cap{0};
    };

    Class type = Class::None;
    std::vector<Plane> planes;
    std::vector<Slab> slabs;
    Sphere sphere;
    Cylinder cylinder;
    Cone cone;
    Bounds localBounds;
    Bounds worldBounds;
    std::vector<Isect> parts;
};

void layout(auto& ar, Isect::Plane& plane) {
    ar.field("normal", plane.normal);
    ar.field("point", plane.point);
    ar.field("distance", plane.distance);
    ar.field("world_normal", plane.worldNormal);
    ar.field("world_distance", plane.worldDistance);
}

void layout(auto& ar, Isect::Slab& slab) {
    ar.field("world_normal", slab.worldNormal);
    ar.field("min", slab.min);
    ar.field("max", slab.max);
    ar.field("point_a", slab.pointA);
    ar.field("point_b", slab.pointB);
}

void layout(auto& ar, Isect::Sphere& sphere) {
    ar.field("center", sphere.center);
    ar.field("world_center", sphere.worldCenter);
    ar.field("radius", sphere.radius);
    ar.field("world_min", sphere.worldMin);
    ar.field("world_max", sphere.worldMax);
}

void layout(auto& ar, Isect::Cylinder& cylinder) {
    ar.field("top", cylinder.top);
    ar.field("bottom", cylinder.bottom);
    ar.field("radius", cylinder.radius);
    ar.field("world_bottom", cylinder.worldBottom);
    ar.field("world_axis", cylinder.worldAxis);
    ar.field("length", cylinder.length);
    ar.field("min", cylinder.min);
    ar.field("max", cylinder.max);
}

void layout(auto& ar, Isect::Cone& cone) {
    ar.field("capped", cone.capped);
    ar.field("radians", cone.radians);
    ar.field("length", cone.length);
    ar.field("world_tip", cone.worldTip);
    ar.field("world_axis", cone.worldAxis);
    ar.field("world_to_ndc", cone.worldToNdc);
    ar.field("light_to_ndc", cone.lightToNdc);
    ar.field("sides", cone.sides);
    if (cone.capped != 0) {
        ar.field("cap", cone.cap);
    }
}

void layout(auto& ar, Isect& isect) {
    switch (ar.type()) {
    case Class::plConvexIsect: return ar.list16("planes", isect.planes);
    case Class::plParallelIsect: return ar.list16("slabs", isect.slabs);
    case Class::plSphereIsect: return layout(ar, isect.sphere);
    case Class::plCylinderIsect: return layout(ar, isect.cylinder);
    case Class::plConeIsect: return layout(ar, isect.cone);
    case Class::plBoundsIsect:
        ar.field("local_bounds", isect.localBounds);
        return ar.field("world_bounds", isect.worldBounds);
    default: return ar.list16("parts", isect.parts, [&](Isect& part) { ar.embedded(nullptr, part, Isect::kClasses); });
    }
}

/// Any plSoftVolume: gives each point a strength between two values.
struct SoftVolume {
    Interface base;
    float inside = 1;
    float outside = 0;
    float softDistance = 0; ///< Simple volumes.
    Isect shape;            ///< Simple volumes.
    Keys parts;             ///< Unions, intersections and inverses.
    std::uint32_t listenState = 0;
};

void layout(auto& ar, SoftVolume& volume) {
    layout(ar, volume.base);
    ar.flags("listen_state", volume.listenState, "Check PositionSet Dirty Registered");
    ar.field("inside", volume.inside);
    ar.field("outside", volume.outside);
    if (ar.is(Class::plSoftVolumeSimple)) {
        ar.field("soft_distance", volume.softDistance);
        ar.embedded("shape", volume.shape, Isect::kClasses);
    } else {
        ar.list("parts", volume.parts);
    }
}

/// plVisRegion
struct VisRegion {
    static constexpr std::uint32_t kIsNot = 1 << 1;         ///< Hides its members while the camera is in it.
    static constexpr std::uint32_t kReplaceNormal = 1 << 2; ///< Its members show only while the camera is in it.
    static constexpr std::uint32_t kDisableNormal = 1 << 3; ///< Hides all else while the camera is in it.

    Interface base;
    Key volume;
    Key manager{.location = {0}, .type = Class::plVisMgr, .name = "kGlobalVisMgr_KEY"}; ///< Built into the engine.
};

void layout(auto& ar, VisRegion& region) {
    layout(ar, region.base, "Disabled IsNot ReplaceNormal DisableNormal");
    ar.field("volume", region.volume);
    ar.field("manager", region.manager);
}

/// plRelevanceRegion: chooses whose network updates arrive.
struct RelevanceRegion {
    Interface base;
    Key volume;
};

void layout(auto& ar, RelevanceRegion& region) {
    layout(ar, region.base);
    ar.field("volume", region.volume);
}

/// plOccluder, plMobileOccluder: invisible polygons that hide what lies wholly behind them.
struct Occluder {
    struct Polygon {
        enum Flag : std::uint32_t { Hole = 0x1, TwoSided = 0x2 };

        std::uint32_t flags = 0;
        vec3 normal{0};
        float distance = 0;
        vec3 center{0};
        float radius = 0;
        std::vector<vec3> vertices;
    };

    Interface base;
    Bounds worldBounds;
    float priority = 0;
    std::vector<Polygon> polygons; ///< In the world; a mobile one's are in its own space.
    Key sceneNode;
    Keys visRegions;
    Transform localToWorld;
    Bounds localBounds;
};

void layout(auto& ar, Occluder& occluder) {
    layout(ar, occluder.base);
    ar.field("world_bounds", occluder.worldBounds);
    ar.field("priority", occluder.priority);
    ar.list16("polygons", occluder.polygons, [&](Occluder::Polygon& polygon) {
        ar.flags("flags", polygon.flags, "Hole TwoSided");
        ar.field("normal", polygon.normal);
        ar.field("distance", polygon.distance);
        ar.field("center", polygon.center);
        ar.field("radius", polygon.radius);
        ar.list("vertices", polygon.vertices);
    });
    ar.field("scene_node", occluder.sceneNode);
    ar.list16("vis_regions", occluder.visRegions);
    if (ar.is(Class::plMobileOccluder)) {
        ar.transform("local_to_world", "world_to_local", occluder.localToWorld);
        ar.field("local_bounds", occluder.localBounds);
    }
}

} // namespace ageview::format
