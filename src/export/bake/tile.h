// A tile is one texture that holds the layers of a stack which repeat together. It repeats as they do, and so stays
// sharp on a surface of any size.
#pragma once

#include "export/bake/options.h"
#include "export/bake/picture.h"
#include "export/bake/texture_cache.h"

namespace ageview::exports {

class Tile {
public:
    /// Chooses the lookups that go into it, and marks them. It may be twice as long as asked if its main texture is.
    /// Nothing if the stack has no texture that glTF can lay.
    static std::optional<Tile> plan(Stack& stack, int longestSide);

    /// The look of a typical texel. Vertex colours are what a point's look is to this.
    [[nodiscard]] vec4 typicalLook() const;
    /// With its colours multiplied by `gain`. The cache must outlive it.
    [[nodiscard]] Picture picture(float gain, TextureCache& textures) const;

    Losses losses;

private:
    [[nodiscard]] const Lookup* soleLookup() const;
    [[nodiscard]] std::vector<float> recipe(float gain) const;
    [[nodiscard]] Image paint(float gain, TextureCache& textures) const;

    Stack stack_; ///< Without vertices. Its matrices start from the tile's coordinates.
    Extent size_{1};
    Picture placement_;
};

/// Whether the lookup's colour reaches the end of its pass.
bool givesColor(const LitPass& pass, const Lookup& lookup);

} // namespace ageview::exports
