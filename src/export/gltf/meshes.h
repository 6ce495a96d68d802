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

    struct Piece {
        int mesh = -1;
        vec3 origin{0}; ///< In the span's space.
    };
    /// Programs put blended objects in order by their origins, and would draw clouds round the camera over the trees.
    /// So such a span goes out as pieces of the sky, each about its own middle.
    [[nodiscard]] bool isBlendedSky(scene::SpanId id) const;
    std::vector<Piece> piecesOfSky(const std::string& name, scene::SpanId id);

    /// Makes the images, and returns the textures that could not be read.
    Problems finish();

    /// By the material's name.
    [[nodiscard]] std::map<std::string, Losses> losses() const;

private:
    std::vector<Part> partsOf(scene::SpanId id);
    void addPrimitive(tinygltf::Mesh& mesh, scene::SpanId id, const Part& part, const scene::Skin* skin,
                      const vec3& origin = vec3(0));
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
