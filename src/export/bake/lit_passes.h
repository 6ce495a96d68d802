#pragma once

#include "export/bake/options.h"
#include "export/bake/stack.h"
#include "export/bake/texture_cache.h"
#include "world/pose.h"

namespace ageview::exports {

/// What the engine draws over a span, in order, with its lights and projectors. For relighting, the span's own colours
/// with no light at all. Fog, fades and shadows are left out, and what depends on the view is evened out.
std::vector<LitPass> litPassesOf(const world::Pose& pose, scene::SpanId id, Flavour flavour, TextureCache& textures,
                                 Losses& losses);

/// What a lamp's light is divided by.
float dimmingAt(const format::LightValues& lamp, float feet);

/// That of the fog, or else of the background.
vec3 colorOfDistance(const world::Pose& pose);

} // namespace ageview::exports
