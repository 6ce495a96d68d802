#include "world/animation/skinning.h"

namespace ageview::world {

Influences influencesOn(const Vertices& vertices, std::size_t vertex, std::size_t boneCount) {
    Influences result{vertices.bones.empty() ? glm::u8vec4(0, 1, 0, 0) : vertices.bones[vertex],
                      {vertices.weights[vertex], 0}};
    result.weights[static_cast<int>(vertices.weightCount)] = 1 - glm::dot(result.weights, vec4(1));
    for (int i = 0; i < 4; ++i) {
        result.bones[i] = result.bones[i] < boneCount && result.weights[i] != 0 ? result.bones[i] : 0;
    }
    return result;
}

Mesh skinned(const Scene& scene, const Skin& skin, const mat4& spanToWorld, const Table<mat4, Object>& objects) {
    std::vector<mat4> palette;
    palette.reserve(skin.bones.size());
    for (const Skin::Bone& bone : skin.bones) {
        palette.push_back(bone.object ? objects[bone.object] * bone.localToBone : bone.stored);
    }
    palette.front() = spanToWorld;

    const Mesh& mesh = scene.spans[skin.span].mesh;
    const Vertices& source = *mesh.vertices;
    Vertices result(mesh.vertexCount, source.uvChannels);
    for (std::size_t i = 0; i < mesh.vertexCount; ++i) {
        const std::size_t from = mesh.firstVertex + i;
        const auto [bones, weights] = influencesOn(source, from, palette.size());
        const mat4 blend = palette[bones.x] * weights.x + palette[bones.y] * weights.y + palette[bones.z] * weights.z +
                           palette[bones.w] * weights.w;
        result.positions[i] = transformPoint(blend, source.positions[from]);
        result.normals[i] = mat3(blend) * source.normals[from];
        result.colors[i] = source.colors[from];
    }
    std::copy_n(source.uvws.data() + mesh.firstVertex * source.uvChannels, result.uvws.size(), result.uvws.data());
    return Mesh::whole(std::move(result), mesh.rebasedIndices());
}

} // namespace ageview::world
