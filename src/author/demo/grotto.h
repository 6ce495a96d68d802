// The second age of the demo: a cave of crystals and glow-worms round a still pool.
#pragma once

#include "author/age_builder.h"

namespace ageview::author::demo {

/// As its linking book shows it.
vec4 pictureOfGrotto(vec2 uv);

void writeGrotto(const fs::path& folder);

} // namespace ageview::author::demo
