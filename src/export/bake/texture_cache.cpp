#include "export/bake/texture_cache.h"

namespace ageview::exports {
namespace {

/// Smaller levels than are stored are made from the last.
Image levelOf(const format::Texels& texels, int level) {
    const int stored = std::min(level, static_cast<int>(texels.levels.size()) - 1);
    const Image image = texels.image(stored);
    return stored == level ? image : resized(image, glm::max(image.size >> (level - stored), 1));
}

int levelFor(float texelsInSample) {
    constexpr float kLastLevel = 15;
    return texelsInSample > 1 ? static_cast<int>(std::min(std::log2(texelsInSample) + 0.25F, kLastLevel)) : 0;
}

} // namespace

std::vector<format::Texels> TextureCache::facesOf(scene::TextureId id) const {
    try {
        return scene_.textures[id].readFaces();
    } catch (const Error&) {
        return {scene_.textures[id].isCube() ? 6U : 1U, format::Texels::fromImage(Image({1, 1}, Rgba(255)))};
    }
}

std::shared_ptr<const Image> TextureCache::image(scene::TextureId id, float texelsInSample, std::size_t face) {
    constexpr std::size_t kMostTexels = 8 << 20;
    const int level = levelFor(texelsInSample);
    const std::tuple key(id, face, level);
    if (const std::scoped_lock lock(mutex_); images_.contains(key)) {
        return images_[key];
    }
    const auto image = std::make_shared<const Image>(levelOf(facesOf(id)[face], level));
    const std::scoped_lock lock(mutex_);
    if (texelsKept_ > kMostTexels) {
        images_.clear();
        texelsKept_ = 0;
    }
    texelsKept_ += image->pixels.size();
    return images_[key] = image;
}

TextureCache::Summary TextureCache::summary(scene::TextureId id) {
    constexpr float kSamplesAcross = 128;
    const std::scoped_lock lock(mutex_);
    const auto [entry, added] = summaries_.try_emplace(id);
    if (added) {
        glm::dvec4 colors(0);
        glm::dvec2 alphas(0);
        double faint = 0;
        Extent size(1);
        for (const format::Texels& face : facesOf(id)) {
            size = face.levels.front().size;
            for (const Rgba texel :
                 levelOf(face, levelFor(static_cast<float>(std::max(size.x, size.y)) / kSamplesAcross)).pixels) {
                colors += glm::dvec4(glm::dvec3(texel), 255) * (texel.a + 0.01);
                alphas += glm::dvec2(texel.a, 255);
                faint += std::min<int>(texel.a, 255 - texel.a);
            }
        }
        // Cutting at one half would change this share of what is covered, or of what is not.
        constexpr double kMostFaint = 0.12;
        entry->second = {vec4(glm::dvec3(colors) / colors.w, alphas.x / alphas.y),
                         faint < kMostFaint * std::min(alphas.x, alphas.y - alphas.x), size};
    }
    return entry->second;
}

} // namespace ageview::exports
