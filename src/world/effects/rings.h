// Rings on water, behind what floats, wades or swims.
#pragma once

#include "world/pose.h"

namespace ageview::world {

/// One ring's birth.
struct Ring {
    double seconds = 0;
    vec3 center{0};
    vec2 size{0}; ///< Width and height of what has made it.
};

/// Adds to the visitor's wake, if those bounds have come near water or have moved on in it.
void noteWading(const Scene& scene, const Box& visitor, double seconds, Wake& wake);

/// Those that are alive, whether or not they touch the water.
std::vector<Ring> ringsOf(const Rings& rings, const Pose& pose);

/// The parts of the targets that they cover, in the world.
Mesh ringMesh(const Rings& rings, const Pose& pose);

} // namespace ageview::world
