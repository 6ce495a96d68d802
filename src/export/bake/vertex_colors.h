#pragma once

#include "export/bake/part.h"
#include "export/bake/sheets.h"

namespace ageview::exports {

/// Lays the sheets over a mesh, from the bottom up, splitting its triangles where their vertex colours need more
/// vertices. Under water they meet without blending, since that might be drawn over the water.
std::vector<Part> partsOfSheets(std::vector<Sheet> sheets, const scene::Mesh& mesh, std::size_t mostAdded,
                                const std::function<bool(const SurfacePoint&)>& isSubmerged, TextureCache& textures,
                                Losses& losses);

/// How the stack meets what is behind it, for a look whose alpha is 1 throughout or not.
Finish finishOf(const Stack& stack, bool opaque);

} // namespace ageview::exports
