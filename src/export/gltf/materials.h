#pragma once

#include "base/progress.h"
#include "export/gltf/document.h"
#include "world/pose.h"

namespace ageview::exports {

/// glTF multiplies colours as light, and Plasma as they are stored; a plain power makes the two products agree.
inline vec3 toLinear(const vec3& color) {
    return glm::pow(glm::clamp(color, 0.0F, 1.0F), vec3(2.2F));
}

/// Turns materials into glTF's, and collects the pictures that they use.
class MaterialExporter {
public:
    /// A material, and what it asks of the mesh.
    struct Use {
        int material = -1;
        std::uint32_t uvChannels = 0;
        vec3 colorScale{1}; ///< Vertex colours become `colorOffset` + `colorScale` times the stored ones.
        vec3 colorOffset{0};
        bool vertexAlpha = false;
    };

    MaterialExporter(GltfDocument& document, const world::Pose& pose)
        : document_(document), pose_(pose), scene_(pose.scene()) {}

    const Use& materialOf(const scene::Span& span);

    /// Reads and encodes the pictures, on all cores. One that cannot be read becomes white, and a problem.
    Problems finishImages(Progress& progress);

private:
    struct Picture {
        scene::TextureId texture;
        std::size_t face = 0;
        bool glows = false; ///< Its brightness is turned into alpha, since glTF cannot add.

        auto operator<=>(const Picture&) const = default;
    };

    Use convert(const scene::Span& span, bool lit);
    void setColors(tinygltf::Material& material, const scene::Span& span, bool lit, Use& use);
    void setAlphaMode(tinygltf::Material& material, const scene::Pass& pass);
    void setBaseTexture(tinygltf::Material& material, const scene::Pass& pass, Use& use);
    nlohmann::json describeLayers(const std::vector<scene::LayerId>& layers);
    int textureFor(const Picture& picture, const scene::Layer& layer);

    GltfDocument& document_;
    const world::Pose& pose_;
    const scene::Scene& scene_;
    std::map<std::tuple<scene::MaterialId, scene::Lighting, bool>, Use> uses_;
    std::map<Picture, int> images_;
    std::map<std::pair<int, int>, int> textures_; ///< By image and sampler.
};

} // namespace ageview::exports
