#pragma once

#include "author/age_builder.h"

namespace ageview::author {

/// Writes the age that the viewer shows to someone with no game, as a game folder.
void writeDemoAge(const fs::path& root);

} // namespace ageview::author
