#pragma once

#include "format/records/buffers.h"
#include "format/records/source_spans.h"

namespace ageview::format {

/// Bits of `Icicle::props`.
namespace span_prop {
constexpr std::uint32_t kNoDraw = 0x1;
constexpr std::uint32_t kNoShadowCast = 0x2;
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
constexpr std::uint32_t kNoShadow = 0x80000;
constexpr std::uint32_t kForceShadow = 0x100000;
constexpr std::uint32_t kBlocksSight = 0x1000000;
constexpr Names kNames =
    "NoDraw NoShadowCast FacesSortable Volatile WaterHeight RunTimeLight ReverseSort HasPermaLights "
    "HasPermaProjs LiteVtxPreshaded LiteVtxNonPreshaded LiteProjection LiteShadowErase LiteShadow - - "
    "MatHasSpecular ProjAsVtx SkipProjection NoShadow ForceShadow DisableNormal Character PartialSort VisLOS";
} // namespace span_prop

/// Bits of `Drawable::props`.
namespace drawable_prop {
constexpr std::uint32_t kNoDraw = 0x1;
constexpr std::uint32_t kSortSpans = 0x4;
constexpr std::uint32_t kSortFaces = 0x8;
constexpr std::uint32_t kCharacter = 0x80;
constexpr std::uint32_t kSortAsOne = 0x100;
constexpr Names kNames = "NoDraw - SortSpans SortFaces Volatile NoReSort PartialSort Character SortAsOne HasVisLOS";
} // namespace drawable_prop

/// The levels at which exporters put things. Lower levels are drawn first.
namespace render_level {
constexpr std::uint32_t kOpaque = 0;
constexpr std::uint32_t kFramebuffer = 0x10000000;
constexpr std::uint32_t kDefault = 0x20000000;
constexpr std::uint32_t kBlended = 0x40000000;
constexpr std::uint32_t kLate = 0x80000000;
} // namespace render_level

/// A triangle list with one material.
struct Icicle {
    static constexpr std::uint32_t kNormalSubType = 0x1;

    std::uint32_t subType = kNormalSubType;
    std::uint32_t material = 0;
    Transform localToWorld;
    std::uint32_t props = 0;
    Bounds localBounds; ///< Real pages get both wrong.
    Bounds worldBounds;
    std::uint32_t matrixCount = 0; ///< Palette entries that skinning uses, from `baseMatrix`.
    std::uint32_t baseMatrix = 0;
    std::uint16_t tangentChannels = 0;
    std::uint16_t maxBoneIndex = 0;
    std::uint16_t penBoneIndex = 0;
    float minDistance = -1;
    float maxDistance = -1;
    float waterHeight = 0;

    std::uint32_t group = 0;
    std::uint32_t vertexBuffer = 0;
    std::uint32_t cell = 0;
    std::uint32_t cellOffset = 0;
    std::uint32_t vertexStart = 0;
    std::uint32_t vertexCount = 0;
    std::uint32_t indexBuffer = 0;
    std::uint32_t indexStart = 0; ///< Index values count from the start of the buffer, not from `vertexStart`.
    std::uint32_t indexCount = 0;
    StoredBytes sortData; ///< For each triangle its indices, its span and its centre.

    /// Hex Isle leaves the sub-type unset on ordinary spans.
    [[nodiscard]] bool inMainView(Game game) const {
        return (subType & kNormalSubType) != 0 || (game == Game::Hex && subType == 0);
    }
};

void layout(auto& ar, Icicle& icicle) {
    ar.flags("sub_type", icicle.subType, "Normal NonDrawable Environment");
    ar.field("material", icicle.material);
    ar.transform("local_to_world", "world_to_local", icicle.localToWorld);
    ar.flags("props", icicle.props, span_prop::kNames);
    ar.field("local_bounds", icicle.localBounds);
    ar.field("world_bounds", icicle.worldBounds);
    ar.field("matrix_count", icicle.matrixCount);
    ar.field("base_matrix", icicle.baseMatrix);
    ar.hexadecimal("tangent_channels", icicle.tangentChannels);
    ar.field("max_bone_index", icicle.maxBoneIndex);
    ar.field("pen_bone_index", icicle.penBoneIndex);
    ar.field("min_distance", icicle.minDistance);
    ar.field("max_distance", icicle.maxDistance);
    if (icicle.props & span_prop::kWaterHeight) {
        ar.field("water_height", icicle.waterHeight);
    }
    ar.field("buffer_group", icicle.group);
    ar.field("vertex_buffer", icicle.vertexBuffer);
    if (!ar.hexIsle()) {
        ar.field("cell", icicle.cell);
        ar.field("cell_offset", icicle.cellOffset);
    }
    ar.field("vertex_start", icicle.vertexStart);
    ar.field("vertex_count", icicle.vertexCount);
    ar.field("index_buffer", icicle.indexBuffer);
    ar.field("index_start", icicle.indexStart);
    ar.field("index_count", icicle.indexCount);
    if (icicle.props & span_prop::kHasSortData) {
        ar.storedBytes("sort_data", icicle.sortData, std::size_t{icicle.indexCount} / 3 * 20);
    }
}

/// An icicle in the order by which span groups number them, with what acts on it.
struct DrawableSpan {
    std::uint32_t source = 0; ///< The icicle's number, with the kind of span in the top two bits.
    Key fog;
    Keys lights;
    Keys projectors;
};

/// One slot of a drawable's matrix palette.
struct BoneTransform {
    Transform localToWorld;
    Transform localToBone;
};

/// What a draw interface points at: the spans of one object, or the palette slots of one bone.
struct SpanGroup {
    static constexpr std::uint32_t kBones = 0x1;
    static constexpr std::uint32_t kStaysPut = 0x2;

    std::uint32_t flags = 0;
    std::vector<std::uint32_t> indices;
};

/// plSpaceTree: a hierarchy of boxes, whose first nodes are the spans.
struct SpaceTree {
    /// Drizzle takes the index 0, which is plSceneNode's, for no tree.
    static constexpr std::array kClasses{Class::plSpaceTree, Class::plSceneNode};
    struct Node {
        static constexpr std::uint16_t kLeaf = 0x1;
        static constexpr std::uint16_t kDisabled = 0x4;

        Bounds bounds;
        std::uint16_t flags = 0;
        std::int16_t parent = -1;
        std::uint16_t left = 0; ///< A leaf's span.
        std::uint16_t right = 0;
    };

    Class type = Class::None;
    std::int16_t root = 0;
    std::uint32_t leafCount = 0;
    std::vector<Node> nodes;
};

void layout(auto& ar, SpaceTree& tree) {
    if (!ar.is(Class::plSpaceTree)) {
        return;
    }
    ar.field("root", tree.root);
    ar.field("leaf_count", tree.leafCount);
    ar.list("nodes", tree.nodes, [&](SpaceTree::Node& node) {
        ar.field("bounds", node.bounds);
        ar.flags("flags", node.flags, "Leaf Dirty Disabled Empty");
        ar.field("parent", node.parent);
        ar.field("left", node.left);
        ar.field("right", node.right);
    });
}

/// plDrawableSpans: the meshes of a page that share a render level and sorting needs. No index in it is checked.
struct Drawable {
    std::uint32_t props = 0;
    std::uint32_t criteria = 0;
    std::uint32_t renderLevel = 0;
    Keys materials;
    std::vector<Icicle> icicles;
    std::uint32_t patchCount = 0;
    std::vector<DrawableSpan> spans;
    Bounds localBounds;
    Bounds worldBounds;
    Bounds maxWorldBounds;
    std::vector<SourceSpan> sourceSpans;
    std::vector<BoneTransform> palette;
    std::vector<SpanGroup> spanGroups;
    std::vector<BufferGroup> bufferGroups;
    SpaceTree spaceTree;
    Key sceneNode;

    /// One with no triangles, if there is none.
    [[nodiscard]] const Icicle& icicleOf(std::size_t span) const {
        static const Icicle kEmpty;
        // The sources are 0, 1, 2 … in every known file, which is the best guess for a damaged one.
        const std::size_t source = spans[span].source & 0x3FFFFFFF;
        return source < icicles.size() ? icicles[source] : span < icicles.size() ? icicles[span] : kEmpty;
    }

    /// The buffers that an icicle names, or null if there are no such buffers.
    [[nodiscard]] const Vertices* verticesOf(const Icicle& icicle) const {
        const bool exists =
            icicle.group < bufferGroups.size() && icicle.vertexBuffer < bufferGroups[icicle.group].vertexBuffers.size();
        return exists ? &bufferGroups[icicle.group].vertexBuffers[icicle.vertexBuffer].decoded : nullptr;
    }
    [[nodiscard]] const Indices* indicesOf(const Icicle& icicle) const {
        const bool exists =
            icicle.group < bufferGroups.size() && icicle.indexBuffer < bufferGroups[icicle.group].indexBuffers.size();
        return exists ? &bufferGroups[icicle.group].indexBuffers[icicle.indexBuffer].indices : nullptr;
    }
};

void layoutSpans(auto& ar, Drawable& drawable) {
    const std::size_t count = ar.count(kU32, drawable.spans);
    ar.limit(count, limits::kSpansInDrawable, "spans");
    ar.listOf("span_sources", drawable.spans, count, [&](DrawableSpan& span) { ar.field(nullptr, span.source); });
    ar.each("span_fogs", drawable.spans, [&](DrawableSpan& span) { ar.field(nullptr, span.fog); });
    if (count > 0) {
        ar.field("local_bounds", drawable.localBounds);
        ar.field("world_bounds", drawable.worldBounds);
        ar.field("max_world_bounds", drawable.maxWorldBounds);
    }
    std::size_t number = 0;
    ar.each("span_lights", drawable.spans, [&](DrawableSpan& span) {
        const std::uint32_t props = drawable.icicleOf(number++).props;
        if (props & span_prop::kHasPermaLights) {
            ar.list("lights", span.lights);
        }
        if (props & span_prop::kHasPermaProjectors) {
            ar.list("projectors", span.projectors);
        }
    });
}

void layout(auto& ar, Drawable& drawable) {
    ar.flags("props", drawable.props, drawable_prop::kNames);
    ar.flags("criteria", drawable.criteria, "Static SortSpans - SortFaces Character");
    ar.hexadecimal("render_level", drawable.renderLevel);
    ar.list("materials", drawable.materials);
    ar.list("icicles", drawable.icicles);
    if (!ar.hexIsle()) {
        ar.field("patch_count", drawable.patchCount);
    }
    layoutSpans(ar, drawable);
    ar.list("source_spans", drawable.sourceSpans);
    ar.list("palette", drawable.palette, [&](BoneTransform& bone) {
        ar.transform("local_to_world", "world_to_local", bone.localToWorld);
        ar.transform("local_to_bone", "bone_to_local", bone.localToBone);
    });
    ar.list("span_groups", drawable.spanGroups, [&](SpanGroup& group) {
        ar.flags("flags", group.flags, "Bones StaysPut");
        ar.array("indices", group.indices);
    });
    ar.list("buffer_groups", drawable.bufferGroups);
    ar.usable();
    ar.embedded("space_tree", drawable.spaceTree, SpaceTree::kClasses);
    ar.field("scene_node", drawable.sceneNode);
}

} // namespace ageview::format
