#pragma once

#include "export/bake/options.h"
#include "export/bake/part.h"
#include "export/bake/texture_cache.h"
#include "world/pose.h"

namespace ageview::exports {

/// Turns spans into what glTF can show. docs/exporting.md has the rules.
class Baker {
public:
    /// The spans that are to come share one allowance. Their pictures can be painted while this and the pose last.
    Baker(const world::Pose& pose, Flavour flavour, std::span<const scene::SpanId> spans);

    /// None if the span shows no colour.
    std::vector<Part> partsOf(scene::SpanId id, Losses& losses);

private:
    std::vector<Part> partsOf(const Stack& stack, scene::SpanId id, Losses& losses);
    [[nodiscard]] Flavour flavourOf(scene::SpanId id) const;
    Stack stackOf(scene::SpanId id, Flavour flavour, Losses& losses);
    void charge(const Picture& tile);
    [[nodiscard]] std::function<bool(const SurfacePoint&)> submergedPointsOf(scene::SpanId id) const;
    void makeLit(Finish& finish, scene::SpanId id) const;

    const world::Pose& pose_;
    Flavour flavour_;
    Allowance allowance_;
    TextureCache textures_;
    std::vector<Box> waters_;     ///< Each from its bed to its surface.
    std::set<std::size_t> tiles_; ///< By the hashes of their recipes.
    std::size_t tileTexels_ = 0;
};

} // namespace ageview::exports
