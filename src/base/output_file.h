// Writing files.
#pragma once

#include "base/files.h"

namespace ageview {

/// Writes under a temporary name and renames, so that a failure leaves any earlier file whole. Throws Error.
void writeFile(const fs::path& path, ByteView bytes);

} // namespace ageview
