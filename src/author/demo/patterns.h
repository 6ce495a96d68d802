// The colour of each texture at (u, v). Those of solid materials repeat, and are bright, since light only darkens.
#pragma once

#include "base/geometry.h"

namespace ageview::author::demo::pattern {

vec4 masonry(vec2 uv);
vec4 dressedStone(vec2 uv);
vec4 paving(vec2 uv);
vec4 rock(vec2 uv);
vec4 turf(vec2 uv);
vec4 sand(vec2 uv);
vec4 timber(vec2 uv);
vec4 copper(vec2 uv);
vec4 starryVault(vec2 uv);
vec4 compassFloor(vec2 uv);
vec4 stainedGlass(vec2 uv);
vec4 needles(vec2 uv);
/// Grass on the left, and grass in flower on the right.
vec4 tufts(vec2 uv);
vec4 paper(vec2 uv);
/// Lines in a script that nobody reads.
vec4 handwriting(vec2 uv);
vec4 clouds(vec2 uv);
vec4 glow(vec2 uv);

} // namespace ageview::author::demo::pattern
