#pragma once

#include "export/bake/picture.h"
#include "export/bake/texture_cache.h"

namespace ageview::exports {

/// The whole look of a stack as one texture, in a UV channel in which no triangles overlap, such as a lightmap's.
/// Nothing if there is no such channel, or if `mostTexels` would blur a layer. The cache and the mesh must outlive it.
std::optional<Picture> bakeUnwrapped(const Stack& stack, const scene::Mesh& mesh, std::size_t mostTexels,
                                     TextureCache& textures);

} // namespace ageview::exports
