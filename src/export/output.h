// The one way in which the viewer writes a file. It never harms a game.
#pragma once

#include "base/files.h"

namespace ageview::exports {

/// In lower case, without the dot. Empty if there is none.
std::string extensionOf(const fs::path& path);

/// Whether programs take an extension for some format. A frame's number or "tmp" is none.
bool namesFormat(std::string_view extension);

/// Throws Error if the path is, or leads to, a game's file: by its name, its folder or what it holds.
void refuseGameFile(const fs::path& path);

/// Throws the Error that `writeOutput` would, so that no work is wasted.
void checkOutput(const fs::path& path);

/// `writeFile`, for anything but a game's file.
void writeOutput(const fs::path& path, ByteView bytes);

} // namespace ageview::exports
