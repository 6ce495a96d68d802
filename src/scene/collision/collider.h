#pragma once

#include "format/physics.h"
#include "scene/ids.h"

namespace ageview::scene {

class Pose;

struct Collider {
    Origin origin;
    ObjectId object;
    format::Physical physical; ///< Its indices are checked.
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
TriangleSoup trianglesOf(const format::Physical& physical);

/// From that space to the world.
mat4 placementOf(const Collider& collider, const Pose& pose);
bool isEnabled(const Collider& collider, const Pose& pose);

} // namespace ageview::scene
