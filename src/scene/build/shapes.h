#pragma once

#include "format/records/regions.h"
#include "scene/region.h"

namespace ageview::scene {

/// Nothing for a null shape, or one of a class that bounds nothing.
std::optional<Shape> shapeOf(const format::Isect& isect);

} // namespace ageview::scene
