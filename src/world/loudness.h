#pragma once

#include "world/pose.h"
#include "world/soundings.h"

namespace ageview::world {

/// From 0 to 1, for a listener at this point.
float loudness(const Sounding& sounding, const Pose& pose, const vec3& listener);

} // namespace ageview::world
