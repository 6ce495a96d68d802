// The light of the hour, which the sky shows and the baker spreads.
#pragma once

#include "base/geometry.h"

namespace ageview::author::demo {

constexpr vec3 kHaze{0.72F, 0.5F, 0.52F};
constexpr vec3 kFlame{1, 0.66F, 0.3F};

vec3 towardsSun();

/// From 0 opposite the sun to 1 beside it.
float sunwardness(const vec3& direction);

/// As it is shown, without clouds or the sun's disc.
vec3 skyColor(const vec3& direction);

} // namespace ageview::author::demo
