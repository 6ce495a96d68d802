#include "scene/bubbles.h"

#include "base/random.h"

namespace ageview::scene {

Image bubblesOf(const format::Foam& foam) {
    constexpr int kSide = kBubblesSide;
    std::vector<float> density(areaOf(Extent(kSide)), 1);
    Random random(11);
    const auto count = static_cast<int>(glm::mix(1024.0F, 6000.0F, saturate(foam.wispiness)));
    for (int bubble = 0; bubble < count; ++bubble) {
        const auto centerX = static_cast<int>(random.below(kSide));
        const auto centerY = static_cast<int>(random.below(kSide));
        const int radius = 2 + static_cast<int>(random.below(3));
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                const float outwards = static_cast<float>(x * x + y * y) / static_cast<float>(radius * radius);
                density[(centerY + y + kSide) % kSide * kSide + (centerX + x + kSide) % kSide] *=
                    0.8F + 0.2F * std::min(outwards, 1.0F);
            }
        }
    }
    Image image{Extent(kSide)};
    std::ranges::transform(density, image.pixels.begin(),
                           [&](float share) { return toRgba(glm::mix(foam.minColor, foam.maxColor, share)); });
    return image;
}

} // namespace ageview::scene
