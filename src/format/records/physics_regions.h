// Places where things move otherwise than elsewhere.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plHKSubWorld: a moving frame with a simulation of its own, such as a lift.
struct Subworld {
    Interface base;
    vec3 gravity{0, 0, -32.174F};
};

void layout(auto& ar, Subworld& subworld) {
    layout(ar, subworld.base);
    ar.field("gravity", subworld.gravity);
}

/// plSwimRegionInterface, plSwimStraightCurrentRegion, plSwimCircularCurrentRegion
struct SwimRegion {
    Interface base;
    float downBuoyancy = 0;
    float upBuoyancy = 0;
    float maxRisingSpeed = 0;
    float swirl = 0;
    float nearDistance = 0; ///< In a circular current both distances are squared, and the speeds are inwards.
    float nearSpeed = 0;
    float farDistance = 0;
    float farSpeed = 0;
    Key currentObject;
};

void layout(auto& ar, SwimRegion& region) {
    layout(ar, region.base);
    ar.field("down_buoyancy", region.downBuoyancy);
    ar.field("up_buoyancy", region.upBuoyancy);
    ar.field("max_rising_speed", region.maxRisingSpeed);
    if (ar.is(Class::plSwimRegionInterface)) {
        return;
    }
    const bool circular = ar.is(Class::plSwimCircularCurrentRegion);
    if (circular) {
        ar.field("swirl", region.swirl);
    }
    ar.field(circular ? "near_distance_squared" : "near_distance", region.nearDistance);
    ar.field("near_speed", region.nearSpeed);
    ar.field(circular ? "far_distance_squared" : "far_distance", region.farDistance);
    ar.field("far_speed", region.farSpeed);
    ar.field("current_object", region.currentObject);
}

/// plHardRegionPlanes, and the unions, intersections and inverses of those: a volume with no soft edge.
struct HardRegion {
    struct Plane {
        vec3 normal{0, 0, 1};
        vec3 point{0};
        vec3 worldNormal{0, 0, 1};
        vec3 worldPoint{0};
    };

    Interface base;
    std::vector<Plane> planes;
    Keys parts;
};

void layout(auto& ar, HardRegion& region) {
    layout(ar, region.base);
    if (!ar.is(Class::plHardRegionPlanes)) {
        return ar.list("parts", region.parts);
    }
    ar.list("planes", region.planes, [&](HardRegion::Plane& plane) {
        ar.field("normal", plane.normal);
        ar.field("point", plane.point);
        ar.field("world_normal", plane.worldNormal);
        ar.field("world_point", plane.worldPoint);
    });
}

} // namespace ageview::format
