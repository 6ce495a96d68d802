// A tour as a small JSON file.
#pragma once

#include "viewer/tour/tour.h"

namespace ageview::viewer {

/// It holds none of the user's folders.
std::string routeText(const Tour& tour);

/// Throws Error, naming the file and what is wrong in it.
Tour readRoute(const fs::path& path);

} // namespace ageview::viewer
