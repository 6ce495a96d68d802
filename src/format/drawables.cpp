#include "format/drawables.h"

#include "format/limits.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

constexpr std::size_t kLeastIcicleBytes = 128;

Icicle readIcicle(Reader& in) {
    Icicle span{.subType = in.u32(), .material = in.u32(), .localToWorld = in.matrixAndInverse(), .props = in.u32()};
    if (in.game() == Game::Hex && span.subType == 0) {
        span.subType = Icicle::kNormalSubType; // Hex Isle leaves it unset on ordinary spans.
    }
    in.skipBounds(); // Real pages get both wrong, so bounds are taken from the vertices.
    in.skipBounds();
    span.matrixCount = in.u32();
    span.baseMatrix = in.u32();
    in.skip(6); // tangent channels, greatest bone indices
    span.minDistance = in.f32();
    span.maxDistance = in.f32();
    if (span.props & span_prop::kWaterHeight) {
        span.waterHeight = in.f32();
    }
    span.group = in.u32();
    span.vertexBuffer = in.u32();
    if (in.game() != Game::Hex) {
        in.skip(8); // cell, offset in it
    }
    span.vertexStart = in.u32();
    span.vertexCount = in.u32();
    span.indexBuffer = in.u32();
    span.indexStart = in.u32();
    span.indexCount = in.u32();
    if (span.props & span_prop::kHasSortData) {
        constexpr std::size_t kSortTriangleBytes = 20;
        in.skip(std::size_t{span.indexCount} / 3 * kSortTriangleBytes);
    }
    return span;
}

/// Reads the table that says which icicle each span is.
std::vector<Icicle> readSpanOrder(Reader& in, const std::vector<Icicle>& icicles) {
    const std::size_t count = in.u32();
    if (count > limits::kSpansInDrawable) {
        in.fail(fmt::format("it has {} spans, above the limit of {}", count, limits::kSpansInDrawable));
    }
    std::size_t position = 0;
    return in.list(count, 4, [&](Reader& r) {
        const std::size_t source = r.u32() & 0x3FFFFFFF;
        // The table is 0, 1, 2 … in every known file, which is the best guess for a damaged entry.
        const std::size_t index = source < icicles.size() ? source : position;
        ++position;
        return index < icicles.size() ? icicles[index] : Icicle{};
    });
}

/// Reads past a plGeometrySpan, an editable copy of a mesh that adds nothing to the buffers.
void skipSourceSpan(Reader& in) {
    if (in.game() == Game::Hex) {
        in.fail("it has source spans, whose Hex Isle layout is unknown");
    }
    in.skipMatrix();
    in.skipMatrix();
    in.skipBounds();
    in.skipMatrix();
    in.skipMatrix();
    in.skip(4 + 1 + 6 + 8); // palette, tangent channels and bone indices, distances
    const std::size_t format = in.u8();
    const bool hasWaterHeight = (in.u32() & 0x800) != 0;
    const std::size_t vertexCount = in.u32();
    const std::size_t indexCount = in.u32();
    in.skip(5 + 4 + (hasWaterHeight ? 4 : 0));
    const std::size_t vertexBytes = 24 + 12 * (format & 0xF) + 4 * (format >> 4 & 3) + (format & 0x40 ? 4 : 0);
    constexpr std::size_t kColorBytes = 32 + 4 + 4;
    in.skip(vertexCount * (vertexBytes + kColorBytes) + indexCount * 2);
    if (const bool instanced = in.u32() > 0; instanced) {
        in.skip(4);
    }
}

/// Of the tree only the leaves' "disabled" flags matter.
void readSpaceTree(Reader& in, std::vector<Icicle>& spans) {
    if (in.type() != Class::plSpaceTree) {
        return;
    }
    constexpr std::uint16_t kDisabledLeaf = 0x1 | 0x4;
    in.skip(2 + 4); // root, leaf count
    for (std::size_t nodes = in.count(40); nodes > 0; --nodes) {
        in.skipBounds();
        const std::uint16_t flags = in.u16();
        in.skip(2);
        const std::uint16_t span = in.u16();
        in.skip(2);
        if ((flags & kDisabledLeaf) == kDisabledLeaf && span < spans.size()) {
            spans[span].disabledInTree = true;
        }
    }
}

void readSpanDetails(Reader& in, std::vector<Icicle>& spans) {
    for (Icicle& span : spans) {
        span.fog = in.key();
    }
    for (int i = 0; i < 3 && !spans.empty(); ++i) {
        in.skipBounds();
    }
    for (Icicle& span : spans) {
        if (span.props & span_prop::kHasPermaLights) {
            span.lights = in.keys();
        }
        if (span.props & span_prop::kHasPermaProjectors) {
            span.projectors = in.keys();
        }
    }
}

} // namespace

const Vertices* Drawable::verticesOf(const Icicle& span) const {
    const bool exists =
        span.group < bufferGroups.size() && span.vertexBuffer < bufferGroups[span.group].vertexBuffers.size();
    return exists ? &bufferGroups[span.group].vertexBuffers[span.vertexBuffer] : nullptr;
}

const Indices* Drawable::indicesOf(const Icicle& span) const {
    const bool exists =
        span.group < bufferGroups.size() && span.indexBuffer < bufferGroups[span.group].indexBuffers.size();
    return exists ? &bufferGroups[span.group].indexBuffers[span.indexBuffer] : nullptr;
}

Drawable readDrawable(Reader& in) {
    Drawable drawable{.props = in.u32()};
    in.skip(4); // the exporter's criteria
    drawable.renderLevel = in.u32();
    drawable.materials = in.keys();
    const std::vector<Icicle> icicles = in.list(in.u32(), kLeastIcicleBytes, readIcicle);
    if (in.game() != Game::Hex) {
        in.skip(4); // patches, always none
    }
    drawable.spans = readSpanOrder(in, icicles);
    readSpanDetails(in, drawable.spans);
    for (std::size_t count = in.count(1); count > 0; --count) {
        skipSourceSpan(in);
    }
    drawable.palette = in.list(in.u32(), 4, [](Reader& r) {
        return BoneTransform{r.matrixAndInverse(), r.matrixAndInverse()};
    });
    drawable.spanGroups = in.list(in.u32(), 8, [](Reader& r) {
        return SpanGroup{r.u32(), r.array<std::uint32_t>(r.u32())};
    });
    drawable.bufferGroups = in.list(in.u32(), 13, readBufferGroup);

    // The geometry is whole by now. A fault in the rest costs nothing, and shows as unread bytes.
    const Reader afterGeometry = in;
    try {
        readSpaceTree(in, drawable.spans);
        drawable.sceneNode = in.key();
    } catch (const FormatError&) {
        in = afterGeometry;
    }
    return drawable;
}

} // namespace ageview::format
