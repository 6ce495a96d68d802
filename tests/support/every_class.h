#pragma once

#include "format/page.h"

namespace ageview::test {

/// A page with a random record of every keyed class that has a layout in this version. Its records hold messages and
/// other embedded classes by chance.
format::Page everyClassPage(format::Game game, std::uint32_t seed);

/// A page that holds just these bytes, read as the object that `entry` describes.
format::Page readAlone(const format::Page& page, const format::Entry& entry, Bytes object);

} // namespace ageview::test
