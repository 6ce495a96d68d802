#pragma once

#include "format/page.h"
#include "format/reader.h"

namespace ageview::format {

/// Whether objects of this class are read. All others are skipped by their indexed size.
bool hasRecord(Class type);

/// Reads one keyed object of `page`, starting at its class index. Throws FormatError.
std::any readRecord(Reader& in, Class type, const Page& page);

} // namespace ageview::format
