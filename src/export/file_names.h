#pragma once

#include "base/files.h"

#include <set>

namespace ageview::exports {

/// A name from a game as the name of a file on any system: ASCII, of modest length, and never a path or a device.
std::string safeFileName(std::string_view name);

/// Hands out safe names, no two of which are the same even where case is ignored.
class FileNames {
public:
    std::string take(std::string_view name);

private:
    std::set<std::string> taken_;
};

/// A path in the folder at which there is nothing yet.
fs::path unusedPath(const fs::path& folder, std::string_view name, std::string_view extension);

} // namespace ageview::exports
