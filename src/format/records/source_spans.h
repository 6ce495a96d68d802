#pragma once

#include "format/records/common.h"
#include "format/vertices.h"

namespace ageview::format {

/// plGeometrySpan: an editable, uncoded mesh. In a drawable it adds nothing to the buffers.
struct SourceSpan {
    static constexpr std::uint32_t kWaterHeight = 0x800;

    Transform localToWorld;
    Bounds localBounds;
    Transform boxToLocal;
    std::uint32_t baseMatrix = 0;
    std::uint8_t matrixCount = 0;
    std::uint16_t tangentChannels = 0;
    std::uint16_t maxBoneIndex = 0;
    std::uint16_t penBoneIndex = 0;
    float minDistance = -1;
    float maxDistance = -1;
    std::uint8_t format = 0; ///< See VertexFormat.
    std::uint32_t props = 0;
    std::uint32_t vertexCount = 0;
    std::uint32_t unusedWord = 0;
    std::uint8_t unusedByte = 0;
    std::uint32_t decalLevel = 0;
    float waterHeight = 0;
    StoredBytes vertices; ///< Position, normal, UVWs, weights, bones.
    StoredBytes shading;  ///< A multiplied and an added colour, of four floats each.
    StoredBytes diffuse;
    StoredBytes specular;
    Indices indices;
    std::uint32_t instanceGroup = 0;
    std::uint32_t instanceCount = 0;
};

void layoutSourceVertices(auto& ar, SourceSpan& span) {
    const VertexFormat format{span.format};
    const std::size_t count = span.vertexCount;
    const std::size_t vertexBytes =
        24 + 12 * format.uvChannels() + 4 * format.weightCount() + (span.format & VertexFormat::kBones ? 4 : 0);
    ar.storedBytes("vertices", span.vertices, count * vertexBytes);
    ar.storedBytes("shading", span.shading, count * 32);
    ar.storedBytes("diffuse", span.diffuse, count * 4);
    ar.storedBytes("specular", span.specular, count * 4);
}

void layout(auto& ar, SourceSpan& span) {
    if (ar.hexIsle()) {
        ar.unsupported("it has source spans, whose Hex Isle layout is unknown");
    }
    ar.transform("local_to_world", "world_to_local", span.localToWorld);
    ar.field("local_bounds", span.localBounds);
    ar.transform("box_to_local", "local_to_box", span.boxToLocal);
    ar.field("base_matrix", span.baseMatrix);
    ar.field("matrix_count", span.matrixCount);
    ar.hexadecimal("tangent_channels", span.tangentChannels);
    ar.field("max_bone_index", span.maxBoneIndex);
    ar.field("pen_bone_index", span.penBoneIndex);
    ar.field("min_distance", span.minDistance);
    ar.field("max_distance", span.maxDistance);
    ar.hexadecimal("format", span.format);
    ar.flags("props", span.props,
             "RunTimeLight NoPreShade LiteVtxPreshaded LiteVtxNonPreshaded RequiresBlending Instanced UserOwned "
             "NoShadow ForceShadow DiffuseFoldedIn ReverseSort WaterHeight FirstInstance PartialSort VisLOS "
             "NoShadowCast");
    ar.field("vertex_count", span.vertexCount);
    const std::size_t indexCount = ar.count(kU32, span.indices);
    ar.field("unused_word", span.unusedWord);
    ar.field("unused_byte", span.unusedByte);
    ar.field("decal_level", span.decalLevel);
    if (span.props & SourceSpan::kWaterHeight) {
        ar.field("water_height", span.waterHeight);
    }
    layoutSourceVertices(ar, span);
    ar.bulk("indices", span.indices, indexCount);
    ar.field("instance_group", span.instanceGroup);
    if (span.instanceGroup > 0) {
        ar.field("instance_count", span.instanceCount);
    }
}

/// plSharedMesh: the geometry of a piece of clothing.
struct SharedMesh {
    std::vector<SourceSpan> spans;
    Key morphSet;
    std::uint8_t flags = 0;
};

void layout(auto& ar, SharedMesh& mesh) {
    ar.list("spans", mesh.spans);
    ar.field("morph_set", mesh.morphSet);
    ar.flags("flags", mesh.flags, "DontSaveMorphState Layer0GlobalToMod");
}

} // namespace ageview::format
