#pragma once

#include "base/bytes.h"

#include <filesystem>
#include <string>

namespace ageview {

namespace fs = std::filesystem;

/// Paths cross the program's edges as UTF-8 on every system.
fs::path pathFromUtf8(std::string_view text);
std::string utf8(const fs::path& path);

/// Use these and not those of `fs`, which with MinGW take \\server\share for a folder of the present drive.
bool isAbsolute(const fs::path& path);
fs::path absolutePath(const fs::path& path);
/// Absolute, without "." or "..", and with no separator at its end unless it is a root. Links are not followed.
fs::path normalPath(const fs::path& path);

/// As finely as the file system keeps it; the earliest time if there is no such file.
fs::file_time_type modifiedAt(const fs::path& file);

/// What a folder holds, sorted by name. A folder that cannot be read holds nothing.
std::vector<fs::path> listFolder(const fs::path& folder);
std::vector<fs::path> listFolder(const fs::path& folder, std::error_code& error);

bool isFolder(const fs::path& path);

/// The whole file. Throws Error if it cannot be read or is longer than `maxSize`.
Bytes readFile(const fs::path& path, std::uint64_t maxSize);

/// Why the last operation on a stream failed. Clear errno before it.
std::error_code lastError();

} // namespace ageview
