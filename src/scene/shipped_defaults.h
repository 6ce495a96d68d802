#pragma once

#include "format/sdl_file.h"

namespace ageview::scene {

/// The variables of Myst Online's ages that do not start at 0. Its client may keep the .sdl files in memory only, so
/// these stand in where a game has none for the age.
std::vector<format::StateDescription> shippedDescriptions();

} // namespace ageview::scene
