#pragma once

#include "scene/ids.h"

namespace ageview::scene {

struct Scene;
class Pose;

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
    VolumeId volume;
    bool disabled = false;
    bool isNot = false;
    bool replacesNormal = false;
    bool disablesNormal = false;
};

float strengthAt(const Scene& scene, const Pose& pose, VolumeId id, const vec3& point);

/// The vis regions in force for one view, and the test that spans and lights must pass.
class VisSet {
public:
    /// For a camera at `eye`.
    VisSet(const Scene& scene, const Pose& pose, const vec3& eye);

    /// Shows the members of exactly these regions, and perhaps characters, as a rendered map may ask.
    void restrictTo(const std::vector<VisRegionId>& regions, bool characters);

    [[nodiscard]] bool shows(const std::vector<VisRegionId>& memberships, bool character = false) const;

    bool operator==(const VisSet&) const = default;

private:
    const Scene* scene_;
    Table<bool, VisRegion> active_;
    bool normal_ = true;
    bool characters_ = false;
};

} // namespace ageview::scene
