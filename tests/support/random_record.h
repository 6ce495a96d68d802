#pragma once

#include "format/archive.h"

namespace ageview::test {

/// A valid record of a registered class, whose every field is drawn at random by its own layout. Equal seeds give
/// equal records. With `quirks`, values are also spelled in the unusual ways that files allow, and may be NaN.
std::any randomRecord(const format::Version& version, format::Class type, std::uint32_t seed, bool quirks = true);

} // namespace ageview::test
