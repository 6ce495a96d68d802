#include "scene/span.h"

#include <algorithm>

namespace ageview::scene {

Mesh Mesh::whole(Vertices vertices, Indices indices) {
    Mesh mesh{.vertexCount = static_cast<std::uint32_t>(vertices.size()),
              .indexCount = static_cast<std::uint32_t>(indices.size())};
    mesh.vertices = std::make_shared<Vertices>(std::move(vertices));
    mesh.indexBuffer = std::make_shared<Indices>(std::move(indices));
    return mesh;
}

Indices Mesh::rebasedIndices() const {
    Indices rebased(indexCount);
    std::ranges::transform(indices(), rebased.begin(),
                           [&](std::uint16_t index) { return static_cast<std::uint16_t>(index - firstVertex); });
    return rebased;
}

Box Mesh::bounds() const {
    Box box;
    for (std::uint32_t i = firstVertex; i < firstVertex + vertexCount; ++i) {
        box.add(vertices->positions[i]);
    }
    return box;
}

} // namespace ageview::scene
