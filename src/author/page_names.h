#pragma once

#include "format/page.h"

namespace ageview::author {

/// The location of a page of an age, as the engine numbers them. Textures is page -1 and BuiltIn -2.
format::Location locationOf(format::Game game, int sequencePrefix, int pageNumber);

/// The name under which the game keeps a page.
std::string fileNameOf(const format::PageHeader& header);

} // namespace ageview::author
