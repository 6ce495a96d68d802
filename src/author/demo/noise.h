#pragma once

#include "base/geometry.h"

namespace ageview::author::demo {

/// Layers of ever finer noise, mostly within ±0.5. It repeats with a period of 1, in which the coarsest has `cells`.
float mottle(vec2 place, vec2 cells, int layers = 4);

/// Where a place lies in a pattern of irregular tiles, which repeats likewise.
struct Tile {
    float toEdge; ///< In tiles.
    float lot;    ///< From 0 to 1, and the same all over one tile.
    vec2 center;
};
Tile tileAt(vec2 place, vec2 cells);

/// From 0 to 1, and the same for the same whole numbers.
float lotOf(vec2 cell);

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    return glm::smoothstep(0.0F, 1.0F, (value - from) / (to - from));
}

/// The level unit vector at this angle, anticlockwise from +X.
inline vec3 outwards(float radians) {
    return {std::cos(radians), std::sin(radians), 0};
}

} // namespace ageview::author::demo
