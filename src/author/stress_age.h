#pragma once

#include "author/age_builder.h"

namespace ageview::author {

/// A city for measuring speed, as awkward as a shipped age: many combinations of layer flags, things that move, and
/// open squares as well as streets. Each ward is a page of 500 objects and 85,000 triangles, and brings 8 MB of
/// textures.
AgeBuilder stressAge(int wards);

} // namespace ageview::author
