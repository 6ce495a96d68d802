#pragma once

#include "world/pose.h"

namespace ageview::world {

/// How much of its object a fade leaves, from 0 to 1, in a pose whose spans are in place.
float fadeFactor(const Fade& fade, const Pose& pose, const Viewpoint& viewpoint);

/// The inside of a linking bubble is whole from two radii away, and gone at its wall.
float bubbleFade(const Box& bounds, const Viewpoint& viewpoint);

} // namespace ageview::world
