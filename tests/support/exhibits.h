#pragma once

#include "author/age_builder.h"

// Two ages that follow the descriptions of the sample ages of the same names, as far as tests look at them.
namespace ageview::test {

/// A wall of exhibits 44 feet along +Y from the link-in point, with a floor, grass, posts in the fog and a sky.
/// Its card is white with a black F, and has corners of red and green above blue and yellow.
author::AgeBuilder galleryAge(format::Game game);

/// A builder's mistakes, each on an object named for it; obstacles to walk along +Y into; and a sound, whose file
/// `sfx/Hum.ogg` is left to the caller. The first page that it lists, Lost, has no file.
author::AgeBuilder quirksAge(format::Game game);

} // namespace ageview::test
