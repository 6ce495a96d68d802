#pragma once

#include "scene/pose.h"

namespace ageview::scene {

/// How much of its object a fade leaves, from 0 to 1, in a pose whose spans are in place.
float fadeFactor(const Fade& fade, const Pose& pose, const Viewer& viewer);

} // namespace ageview::scene
