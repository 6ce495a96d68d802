#pragma once

#include "base/image.h"
#include "format/records/waves.h"

namespace ageview::scene {

constexpr int kBubblesSide = 128;

/// The repeating texture of a shore's foam. The engine's is random; this one is always the same.
Image bubblesOf(const format::Foam& foam);

} // namespace ageview::scene
