#pragma once

#include "scene/scene.h"

#include <mutex>

namespace ageview::exports {

/// Decodes a scene's textures for baking, and keeps the recent ones. Any thread may use it. A texture that cannot be
/// read is white.
class TextureCache {
public:
    explicit TextureCache(const scene::Scene& scene) : scene_(scene) {}

    /// The mip level for reading the texture at one sample in so many texels, along each axis.
    std::shared_ptr<const Image> image(scene::TextureId id, float texelsInSample, std::size_t face = 0);

    /// Over all faces.
    struct Summary {
        vec4 mean{1};        ///< Clear texels do not count towards the colour.
        bool cutOut = false; ///< Nearly every texel is clear or opaque.
        Extent size{1};      ///< As it was decoded, whatever its header says.
    };
    Summary summary(scene::TextureId id);

private:
    [[nodiscard]] std::vector<format::Texels> facesOf(scene::TextureId id) const;

    const scene::Scene& scene_;
    std::mutex mutex_;
    std::map<std::tuple<scene::TextureId, std::size_t, int>, std::shared_ptr<const Image>>
        images_; ///< By face and level.
    std::size_t texelsKept_ = 0;
    std::map<scene::TextureId, Summary> summaries_;
};

} // namespace ageview::exports
