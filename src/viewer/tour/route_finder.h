#pragma once

#include "base/progress.h"
#include "viewer/tour/tour.h"

namespace ageview::viewer {

/// A tour that sets out from a view at a strolling pace, takes in the link-in points within reach and otherwise heads
/// for where there is most to see. It passes through nothing that is drawn in that pose. With nowhere to go it looks
/// all round. Throws Cancelled.
Tour findRoute(const world::Pose& pose, const Bookmark& start, double seconds, Progress& progress);

} // namespace ageview::viewer
