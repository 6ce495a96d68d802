#pragma once

#include "format/page.h"

namespace ageview::format {

/// One keyed object, from its class index on. What was left unread is copied. Throws Error.
Bytes encodeObject(const Page& page, const Entry& entry);

/// A whole .prp file, with everything where the header and the index say that it is. So a page that was read comes out
/// byte for byte, with whatever lay between its objects. Throws Error if a record no longer has its size.
Bytes encodePage(const Page& page);

/// Orders a page's entries by class, puts their objects back to back, and sets the header and the index to match.
void arrangePage(Page& page);

} // namespace ageview::format
