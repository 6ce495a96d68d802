#pragma once

#include "format/page.h"

namespace ageview::author {

/// The body of an object as bytes, for a class with no layout or a record that breaks it.
struct RawRecord {
    Bytes body;
};

/// Fills in what follows from the rest of a record, as an exporter does last: coded vertices, bounds, counts, and the
/// flags that announce what is stored.
void finish(format::Entry& entry, format::Game game);

} // namespace ageview::author
