#pragma once

#include "author/age_builder.h"

namespace ageview::author {

/// Writes what the viewer shows to someone with no game: a game folder with two ages and a tour.
void writeDemo(const fs::path& root);

} // namespace ageview::author
