#pragma once

#include "plan/view.h"

namespace ageview::plan {

/// The small levels of a scene's textures, arranged in arrays. A span that is far enough away to need no others is
/// drawn from these: its textures are not read whole, and it shares a call with spans of other materials.
class MipTails {
public:
    static constexpr int kGreatestSide = 64;
    static constexpr std::uint32_t kLayersInArray = 512;
    /// A material with more textures, over all its passes, is always drawn from the whole ones.
    static constexpr std::size_t kMostStages = 4;
    static constexpr std::uint8_t kAllLevels = 255;

    struct Array {
        Extent size{0};
        std::size_t levelCount = 0;
        std::uint32_t layerCount = 0;
    };
    struct Place {
        Id<Array> array; ///< None for a texture that has no tail.
        std::uint32_t layer = 0;
        std::size_t firstLevel = 0;
    };
    /// What the materials of a family have in common is all but the layers of the arrays that they sample.
    struct Member {
        Id<struct Family> family; ///< None if it cannot be drawn from tails.
        std::array<std::uint32_t, kMostStages> layers{};
    };

    explicit MipTails(const scene::Scene& scene);

    /// How many levels above their tails the span's textures may be sampled at, if no pixel is narrower than this.
    [[nodiscard]] std::uint8_t levelsNeeded(scene::SpanId span, const mat4& localToWorld, float feetInPixel);

    Table<Array> arrays;
    Table<Place, scene::Texture> places;
    Table<Member, scene::Material> members;

private:
    void arrangeTextures();
    void findFamilies();
    [[nodiscard]] bool canUseTails(const scene::Material& material) const;
    [[nodiscard]] float leastPixel(const scene::Span& span) const;

    const scene::Scene& scene_;
    Table<float, scene::Span> leastPixels_; ///< In each span's own units. Negative until it is needed.
};

} // namespace ageview::plan
