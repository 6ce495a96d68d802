#pragma once

#include "export/bake/baker.h"
#include "export/gltf/materials.h"

namespace ageview::exports {

/// Writes spans as meshes, with their materials and textures.
class MeshExporter {
public:
    /// Of `spans`, it will write those that the pose shows and glTF can. It advances `progress` from nothing to all.
    MeshExporter(GltfDocument& document, const world::Pose& pose, Flavour flavour,
                 const std::vector<scene::SpanId>& spans, Progress& progress);

    /// -1 if there is nothing to show.
    int meshOf(const std::string& name, const std::vector<scene::SpanId>& spans, const scene::Skin* skin);

    /// Makes the images, and returns the textures that could not be read.
    Problems finish();

    /// By the material's name.
    [[nodiscard]] std::map<std::string, Losses> losses() const;

private:
    [[nodiscard]] std::vector<scene::SpanId> shownAmong(std::vector<scene::SpanId> spans) const;

    GltfDocument& document_;
    const world::Pose& pose_;
    Flavour flavour_;
    Progress& progress_;
    std::vector<scene::SpanId> shown_; ///< Sorted.
    Baker baker_;
    ImageExporter images_;
    MaterialExporter materials_;
    std::map<scene::MaterialId, Losses> losses_;
};

} // namespace ageview::exports
