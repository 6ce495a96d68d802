#pragma once

#include "base/files.h"

namespace ageview::app {

/// For a path that does not exist, `didYouMean` with the files, folders and ages that are where it goes astray.
std::string suggestPath(const fs::path& path);

} // namespace ageview::app
