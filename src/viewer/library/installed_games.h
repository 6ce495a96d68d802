#pragma once

#include "base/files.h"

namespace ageview::viewer {

/// The folders with ages in them among the usual places of GOG, Steam, the discs and Myst Online, on these drives and
/// in this home folder, under Wine too.
std::vector<fs::path> findInstalledGames(std::vector<fs::path> drives, const fs::path& home);

} // namespace ageview::viewer
