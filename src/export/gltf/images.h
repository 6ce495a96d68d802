#pragma once

#include "base/progress.h"
#include "export/bake/picture.h"
#include "export/gltf/document.h"
#include "scene/scene.h"

namespace ageview::exports {

/// Numbers the textures of a file as they are asked for, and makes their images at the end.
class ImageExporter {
public:
    ImageExporter(GltfDocument& document, const scene::Scene& scene) : document_(document), scene_(scene) {}

    /// Each returns a texture of the file. A baked picture is named after what first shows it.
    int textureFor(scene::TextureId id, std::size_t face, glm::bvec2 clamps);
    int textureFor(const Picture& picture, const std::string& shownBy);

    /// Works on all cores, and advances by `units`. A texture that cannot be read becomes white, and a problem.
    Problems finish(Progress& progress, std::size_t units);

private:
    struct Source {
        std::string name;
        scene::TextureId stored;
        std::size_t face = 0;
        std::shared_ptr<const std::function<Image()>> paint;
    };

    int textureOf(int image, glm::bvec2 clamps);

    GltfDocument& document_;
    const scene::Scene& scene_;
    std::vector<Source> sources_; ///< One for each image.
    std::map<std::pair<scene::TextureId, std::size_t>, int> stored_;
    std::map<std::string, int> baked_;            ///< By the bytes of their recipes.
    std::map<std::pair<int, int>, int> textures_; ///< By image and sampler.
};

} // namespace ageview::exports
