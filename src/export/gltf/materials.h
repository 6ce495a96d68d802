#pragma once

#include "export/bake/options.h"
#include "export/bake/part.h"
#include "export/gltf/images.h"
#include "world/pose.h"

namespace ageview::exports {

/// Writes the materials of parts. One of the age's becomes as many as its parts differ.
class MaterialExporter {
public:
    MaterialExporter(GltfDocument& document, const world::Pose& pose, Flavour flavour, ImageExporter& images)
        : document_(document), pose_(pose), scene_(pose.scene()), flavour_(flavour), images_(images) {}

    int materialOf(const scene::Span& span, const Part& part);

    /// Gives each the layers that it was made from, and what it has lost, as extras.
    void addExtras(const std::map<scene::MaterialId, Losses>& losses);

private:
    void setFinish(tinygltf::Material& material, const Finish& finish);
    void setLightmap(tinygltf::Material& material, const scene::Span& span);
    tinygltf::ExtensionMap transformOf(const mat4& matrix);
    nlohmann::json describeLayers(const std::vector<scene::LayerId>& layers);

    GltfDocument& document_;
    const world::Pose& pose_;
    const scene::Scene& scene_;
    Flavour flavour_;
    ImageExporter& images_;
    std::map<scene::MaterialId, std::vector<int>> variants_;
};

/// Whether one of the mesh's own UV channels and a glTF texture transform can lay it. If not, its coordinates go into a
/// further channel.
bool liesOnChannel(const Picture& picture);

} // namespace ageview::exports
