#pragma once

#include "author/writer.h"
#include "format/page.h"

namespace ageview::author {

/// The location of a page of an age, as the engine numbers them. Textures is page -1 and BuiltIn -2.
format::Location locationOf(Game game, int sequencePrefix, int pageNumber);

/// The name under which the game keeps a page.
std::string fileNameOf(const format::PageHeader& header);

/// One keyed object, from its class index on. Throws Error if its record cannot be written.
void writeObject(Writer& out, const format::Entry& entry);

/// A whole .prp file. Entries keep their order within each class.
Bytes encodePage(const format::Page& page);

} // namespace ageview::author
