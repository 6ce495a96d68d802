// Writing files. What the viewer writes for the user goes through export/output.h, which also protects games.
#pragma once

#include "base/files.h"

namespace ageview {

/// The file that writing to a path would make or replace, after any links, even if it does not exist yet.
fs::path linkTarget(const fs::path& path);

/// Throws the Error that `writeFile` would, as far as that can be told beforehand.
void checkWritable(const fs::path& path);

/// Throws Error unless files can be made in the folder, or the folder can be made. It makes nothing.
void checkWritableFolder(const fs::path& folder);

/// A hidden name, in the same folder, under which to make the file that will replace this one.
fs::path temporaryBeside(const fs::path& target);

/// Writes under a temporary name and renames, so that a failure or an interruption leaves any earlier file whole and
/// nothing else behind. The earlier file's protection is kept, and a read-only one is refused. Throws Error.
void writeFile(const fs::path& path, ByteView bytes);

} // namespace ageview
