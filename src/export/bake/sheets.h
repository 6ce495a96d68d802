#pragma once

#include "export/bake/tile.h"

namespace ageview::exports {

/// What one glTF material can show of a span: a tile, times vertex colours that carry the light and every lookup that
/// is not in the tile.
struct Sheet {
    Stack stack;
    std::optional<Tile> tile;
};

/// As few sheets as keep every layer of colour sharp, from the bottom up. There must be a pass.
std::vector<Sheet> sheetsOf(const Stack& whole, int longestSide);

} // namespace ageview::exports
