#pragma once

#include "format/records/regions.h"
#include "scene/ids.h"

namespace ageview::scene {

/// Any plVolumeIsect, reduced to the kinds that differ in how distance is measured.
struct Shape {
    enum class Kind { Convex, Sphere, Cylinder, Cone, Union, Intersection };

    /// A face of a convex shape. The normal points outwards.
    struct Plane {
        vec3 normal{0, 0, 1};
        vec3 point{0};
    };

    /// What places the shape: once in its owner's space, and once as the exporter last placed it in the world.
    struct Placement {
        std::vector<Plane> planes; ///< Convex.
        vec3 start{0};             ///< A sphere's centre, a cylinder's bottom, a cone's tip.
        vec3 end{0};               ///< A cylinder's top, a point on a cone's axis.
    };

    Kind kind = Kind::Convex;
    Placement local;
    Placement world;
    float radius = 0;
    float coneRadians = 0;
    float coneLength = 0; ///< 0: endless.
    std::vector<Shape> parts;
};

/// Gives each point a strength. It scales lights and sounds, and switches vis regions.
struct SoftVolume {
    enum class Kind { Simple, Union, Intersection, Inverse };

    Origin origin;
    Kind kind = Kind::Simple;
    ObjectId object;
    float inside = 1;
    float outside = 0;
    float softDistance = 0;
    std::optional<Shape> shape;  ///< Nothing if it is disabled or has none.
    std::vector<VolumeId> parts; ///< Each has a lower id than this volume, so there are no cycles.
};

struct VisRegion {
    Origin origin;
    ObjectId object;
    VolumeId volume;
    bool disabled = false;
    bool isNot = false;
    bool replacesNormal = false;
    bool disablesNormal = false;
};

/// Invisible polygons that hide what lies wholly behind them.
struct Occluder {
    const format::Occluder* stored = nullptr;
    ObjectId carrier; ///< Of a mobile one.
    std::vector<VisRegionId> visRegions;
};

} // namespace ageview::scene
