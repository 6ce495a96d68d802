#pragma once

#include "author/age_builder.h"

namespace ageview::author {

/// A city for measuring speed, as awkward as a shipped age: many combinations of layer flags, things that move, and
/// open squares as well as streets. Each ward is a page of 500 objects and 85,000 triangles, and brings 8 MB of
/// textures.
AgeBuilder stressAge(int wards);

/// A game of this many ages, each one such ward with a few of its textures. Returns its `dat` folder.
fs::path writeStressGame(const fs::path& folder, int ages);

} // namespace ageview::author
