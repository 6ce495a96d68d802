// What a window asks of the desktop around it.
#pragma once

#include "base/files.h"

namespace ageview::platform {

/// Opens a folder in the user's file manager. Throws Error if there is none.
void openFolder(const fs::path& folder);

enum class UserFolder { Desktop, Documents, Downloads, Pictures, Videos };

/// Wherever it has been moved, and whatever it is called in the user's language. The home folder if there is none.
fs::path userFolder(UserFolder which);

/// Waits until it has been read. Does nothing where there is no desktop, or no program to show it.
void showErrorBox(const std::string& text);

/// Whether a program has to say for itself which files it opens. Elsewhere its package does.
constexpr bool kRegistersFileTypes = fs::path::preferred_separator != '/';
/// Has the file manager open .age and .prp files with this program, for this user. Throws Error.
void registerFileTypes();

/// Those of the system's fonts that have the scripts which ours lacks, such as Chinese and Japanese.
std::vector<fs::path> fallbackFonts();

} // namespace ageview::platform
