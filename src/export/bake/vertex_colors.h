#pragma once

#include "export/bake/part.h"
#include "export/bake/sheets.h"

namespace ageview::exports {

/// Lays the sheets over a mesh, splitting its triangles where their vertex colours need more vertices. Of each part's
/// finish this sets the colour, the overlay and whether alpha matters at all.
std::vector<Part> partsOfSheets(std::vector<Sheet> sheets, const scene::Mesh& mesh, std::size_t mostAdded,
                                TextureCache& textures, Losses& losses);

/// How the stack meets what is behind it, for a look whose alpha is 1 throughout or not.
Finish finishOf(const Stack& stack, bool opaque);

} // namespace ageview::exports
