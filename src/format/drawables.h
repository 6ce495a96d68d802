#pragma once

#include "format/vertices.h"

namespace ageview::format {

/// Bits of `Icicle::props`.
namespace span_prop {
constexpr std::uint32_t kNoDraw = 0x1;
constexpr std::uint32_t kHasSortData = 0x4;
constexpr std::uint32_t kWaterHeight = 0x10;
constexpr std::uint32_t kRunTimeLight = 0x20;
constexpr std::uint32_t kReverseSort = 0x40;
constexpr std::uint32_t kHasPermaLights = 0x80;
constexpr std::uint32_t kHasPermaProjectors = 0x100;
constexpr std::uint32_t kLiteVtxPreshaded = 0x200;
constexpr std::uint32_t kLiteVtxNonPreshaded = 0x400;
constexpr std::uint32_t kProjectorsAsLights = 0x20000;
constexpr std::uint32_t kSkipProjectors = 0x40000;
constexpr std::uint32_t kBlocksSight = 0x1000000;
} // namespace span_prop

/// Bits of `Drawable::props`.
namespace drawable_prop {
constexpr std::uint32_t kNoDraw = 0x1;
constexpr std::uint32_t kSortSpans = 0x4;
constexpr std::uint32_t kSortFaces = 0x8;
constexpr std::uint32_t kCharacter = 0x80;
constexpr std::uint32_t kSortAsOne = 0x100;
} // namespace drawable_prop

/// The levels at which exporters put things. Lower levels are drawn first.
namespace render_level {
constexpr std::uint32_t kOpaque = 0;
constexpr std::uint32_t kFramebuffer = 0x10000000;
constexpr std::uint32_t kDefault = 0x20000000;
constexpr std::uint32_t kBlended = 0x40000000;
constexpr std::uint32_t kLate = 0x80000000;
} // namespace render_level

/// A stored span: a triangle list with one material.
struct Icicle {
    static constexpr std::uint32_t kNormalSubType = 0x1;

    std::uint32_t subType = kNormalSubType;
    std::uint32_t material = 0;
    mat4 localToWorld{1};
    std::uint32_t props = 0;
    std::uint32_t matrixCount = 0; ///< Palette entries that skinning uses, from `baseMatrix`.
    std::uint32_t baseMatrix = 0;
    float minDistance = -1;
    float maxDistance = -1;
    float waterHeight = 0;

    std::uint32_t group = 0;
    std::uint32_t vertexBuffer = 0;
    std::uint32_t vertexStart = 0;
    std::uint32_t vertexCount = 0;
    std::uint32_t indexBuffer = 0;
    std::uint32_t indexStart = 0; ///< Index values count from the start of the buffer, not from `vertexStart`.
    std::uint32_t indexCount = 0;

    Key fog;
    Keys lights;
    Keys projectors;
    bool disabledInTree = false;
};

/// One slot of a drawable's matrix palette.
struct BoneTransform {
    mat4 localToWorld{1};
    mat4 localToBone{1};
};

/// What a draw interface points at: the spans of one object, or the palette slots of one bone.
struct SpanGroup {
    static constexpr std::uint32_t kBones = 0x1;
    static constexpr std::uint32_t kStaysPut = 0x2;

    std::uint32_t flags = 0;
    std::vector<std::uint32_t> indices;
};

/// plDrawableSpans: the meshes of a page that share a render level and sorting needs.
struct Drawable {
    std::uint32_t props = 0;
    std::uint32_t renderLevel = 0;
    Keys materials;
    std::vector<Icicle> spans; ///< In the order by which `spanGroups` numbers them. No index in them is checked yet.
    std::vector<BoneTransform> palette;
    std::vector<SpanGroup> spanGroups;
    std::vector<BufferGroup> bufferGroups;
    Key sceneNode;

    /// The buffers that a span names, or null if there are no such buffers.
    [[nodiscard]] const Vertices* verticesOf(const Icicle& span) const;
    [[nodiscard]] const Indices* indicesOf(const Icicle& span) const;
};

Drawable readDrawable(Reader& in);

} // namespace ageview::format
