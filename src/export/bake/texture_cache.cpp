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
        return {format::Texels::fromImage(Image({1, 1}, Rgba(255)))};
    }
}

std::shared_ptr<const Image> TextureCache::image(scene::TextureId id, float texelsInSample) {
    constexpr std::size_t kMostTexels = 8 << 20;
    const std::pair key(id, levelFor(texelsInSample));
    if (const std::scoped_lock lock(mutex_); images_.contains(key)) {
        return images_[key];
    }
    const auto image = std::make_shared<const Image>(levelOf(facesOf(id).front(), key.second));
    const std::scoped_lock lock(mutex_);
    if (texelsKept_ > kMostTexels) {
        images_.clear();
        texelsKept_ = 0;
    }
    texelsKept_ += image->pixels.size();
    return images_[key] = image;
}

vec4 TextureCache::mean(scene::TextureId id) {
    constexpr float kSamplesAcross = 128;
    const std::scoped_lock lock(mutex_);
    const auto [entry, added] = means_.try_emplace(id);
    if (added) {
        glm::dvec4 colors(0);
        glm::dvec2 alphas(0);
        for (const format::Texels& face : facesOf(id)) {
            const vec2 size = face.levels.front().size;
            for (const Rgba texel : levelOf(face, levelFor(std::max(size.x, size.y) / kSamplesAcross)).pixels) {
                colors += glm::dvec4(glm::dvec3(texel), 255) * (texel.a + 0.01);
                alphas += glm::dvec2(texel.a, 255);
            }
        }
        entry->second = vec4(glm::dvec3(colors) / colors.w, alphas.x / alphas.y);
    }
    return entry->second;
}

vec4 sample(const Image& image, vec2 uv, glm::bvec2 clamps) {
    glm::ivec2 low(0);
    glm::ivec2 high(0);
    vec2 share(0);
    for (int axis = 0; axis < 2; ++axis) {
        const int size = image.size[axis];
        const float place = saturate(clamps[axis] ? uv[axis] : glm::fract(uv[axis])) * static_cast<float>(size) + 0.5F;
        const auto next = static_cast<int>(place);
        share[axis] = place - static_cast<float>(next);
        low[axis] = next > 0 ? next - 1 : clamps[axis] ? 0 : size - 1;
        high[axis] = next < size ? next : clamps[axis] ? size - 1 : 0;
    }
    const auto row = [&](int y) { return glm::mix(vec4(image.at(low.x, y)), vec4(image.at(high.x, y)), share.x); };
    return glm::mix(row(low.y), row(high.y), share.y) * (1 / 255.0F);
}

} // namespace ageview::exports
