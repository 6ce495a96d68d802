#pragma once

#include "export/bake/options.h"
#include "export/bake/part.h"
#include "export/bake/texture_cache.h"
#include "world/pose.h"

namespace ageview::exports {

/// A wave set's span as a glossy surface of its tint, which grows clear towards the shore as the engine's does.
std::vector<Part> calmWater(const world::Pose& pose, scene::SpanId id, Flavour flavour, TextureCache& textures);

} // namespace ageview::exports
