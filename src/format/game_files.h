// Where a game keeps its files, and how they are named.
#pragma once

#include "base/folder.h"

namespace ageview::format {

/// A file's name without its extension, and without `.gz` after that.
std::string stemOf(const fs::path& path);

/// Whether the name ends in `extension`, in any case, or in that and `.gz`.
bool hasExtension(const fs::path& path, std::string_view extension);

/// The file of that name, or else its gzipped copy; empty if there is neither.
fs::path findPlainOrGz(const Folder& folder, const std::string& name);

/// A folder's files with this extension, without the gzipped copies of those that are also there plain.
std::vector<fs::path> filesIn(const Folder& folder, std::string_view extension);

/// The same for a game's root and its `dat` folder together, sorted by name. An unreadable folder holds nothing.
std::vector<fs::path> findFiles(const fs::path& folder, std::string_view extension);

/// The folder itself, or the one above it if it is a `dat` folder. It asks no drive.
fs::path gameFolderOf(const fs::path& folder);

/// The age that a folder stands for: its only one, or else the one that is named like it. Empty if there is none.
fs::path mainAgeIn(const fs::path& folder);

inline std::vector<fs::path> findAges(const fs::path& folder) {
    return findFiles(folder, ".age");
}

/// Throws Error if `findFiles` cannot see everything there.
void requireReadableGame(const fs::path& folder);

/// A game's `SDL` or `sfx` folder, in any case, beside its `dat` folder or else in it; empty if there is none.
fs::path folderBeside(const fs::path& datFolder, std::string_view name);

/// The file of a sound in the `sfx` folder. Throws Error. The name is only compared, so it can lead nowhere else.
fs::path findSoundFile(const Folder& sfx, const std::string& storedName);

/// The file of a movie, whose stored name is a path from the game's folder; or else one of that name in `avi`, as it is
/// or as WebM. Throws Error. The name is only compared, so it can lead nowhere else.
fs::path findMovieFile(const fs::path& datFolder, const std::string& storedName);

} // namespace ageview::format
