// What a window asks of the desktop around it.
#pragma once

#include "base/files.h"

namespace ageview::platform {

/// Opens a folder in the user's file manager. Throws Error if there is none.
void openFolder(const fs::path& folder);

/// Those of the system's fonts that have the scripts which ours lacks, such as Chinese and Japanese.
std::vector<fs::path> fallbackFonts();

} // namespace ageview::platform
