#pragma once

#include "format/texels.h"

namespace ageview::exports {

/// A DDS file of one picture, or of a cube's six in stored order. DXT blocks and mip levels go in as they are.
Bytes encodeDds(const std::vector<format::Texels>& faces);

} // namespace ageview::exports
