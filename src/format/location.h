#pragma once

#include "format/key.h"

namespace ageview::format {

/// The location of a page of an age, as the engine numbers them. Textures is page -1 and BuiltIn -2.
Location locationOf(Game game, int sequencePrefix, int pageNumber);

} // namespace ageview::format
