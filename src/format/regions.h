#pragma once

#include "format/scene_objects.h"

namespace ageview::format {

/// A face of a convex shape. The normal points outwards.
struct Plane {
    vec3 normal{0, 0, 1};
    vec3 point{0};
};

/// Any plVolumeIsect, reduced to the kinds that differ in how distance is measured.
struct Shape {
    enum class Kind { Convex, Sphere, Cylinder, Cone, Union, Intersection };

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

/// Any plSoftVolume: gives each point a strength between two values.
struct SoftVolume {
    Interface base;
    float inside = 1;
    float outside = 0;
    float softDistance = 0;     ///< Simple volumes.
    std::optional<Shape> shape; ///< Simple volumes.
    Keys parts;                 ///< Unions, intersections and inverses.
};

/// plVisRegion
struct VisRegion {
    static constexpr std::uint32_t kIsNot = 1 << 1;         ///< Hides its members while the camera is in it.
    static constexpr std::uint32_t kReplaceNormal = 1 << 2; ///< Its members show only while the camera is in it.
    static constexpr std::uint32_t kDisableNormal = 1 << 3; ///< Hides all else while the camera is in it.

    Interface base;
    Key volume;
};

SoftVolume readSoftVolume(Reader& in, Class type);
VisRegion readVisRegion(Reader& in);

} // namespace ageview::format
