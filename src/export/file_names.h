#pragma once

#include "base/files.h"

#include <map>

namespace ageview::exports {

/// A name from a game as the name of a file on any system: of modest length, never a path or a device, and with only
/// the letters of any script, in UTF-8, digits and `.-_`.
std::string safeFileName(std::string_view name, std::size_t maxLetters = 100);

/// Hands out safe names, no two of which are the same even where case is ignored.
class FileNames {
public:
    std::string take(std::string_view name);

private:
    /// For each name that is taken, without regard to case, the last number that was put after it.
    std::map<std::u32string, int> taken_;
};

/// A path in the folder at which there is nothing yet.
fs::path unusedPath(const fs::path& folder, std::string_view name, std::string_view extension);

} // namespace ageview::exports
