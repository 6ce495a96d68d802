#include "author/records.h"

#include <algorithm>

namespace ageview::author {
namespace {

using format::Icicle;
namespace span_prop = format::span_prop;

Box localBounds(const format::Drawable& drawable, const Icicle& span) {
    Box box;
    if (const format::Vertices* vertices = drawable.verticesOf(span)) {
        for (std::size_t i = span.vertexStart;
             i < std::min<std::size_t>(span.vertexStart + span.vertexCount, vertices->size()); ++i) {
            box.add(vertices->positions[i]);
        }
    }
    return box;
}

/// The props, made to announce exactly what is written.
std::uint32_t propsOf(const Icicle& span) {
    const std::uint32_t derived = span_prop::kHasSortData | span_prop::kHasPermaLights | span_prop::kHasPermaProjectors;
    return (span.props & ~derived) | (span.lights.empty() ? 0 : span_prop::kHasPermaLights) |
           (span.projectors.empty() ? 0 : span_prop::kHasPermaProjectors);
}

void writeIcicle(Writer& out, const Icicle& span, const Box& bounds) {
    out.u32(span.subType);
    out.u32(span.material);
    out.matrixAndInverse(span.localToWorld);
    out.u32(propsOf(span));
    out.bounds(bounds);
    out.bounds(bounds.transformed(span.localToWorld));
    out.u32(span.matrixCount);
    out.u32(span.baseMatrix);
    out.zeros(6); // tangent channels, greatest bone indices
    out.f32(span.minDistance);
    out.f32(span.maxDistance);
    if (span.props & span_prop::kWaterHeight) {
        out.f32(span.waterHeight);
    }
    out.u32(span.group);
    out.u32(span.vertexBuffer);
    if (out.game() != Game::Hex) {
        out.u32(0); // cell
        out.u32(span.vertexStart);
    }
    for (const std::uint32_t value :
         {span.vertexStart, span.vertexCount, span.indexBuffer, span.indexStart, span.indexCount}) {
        out.u32(value);
    }
}

void writeSpans(Writer& out, const format::Drawable& drawable) {
    Box whole;
    out.u32(drawable.spans.size());
    for (const Icicle& span : drawable.spans) {
        const Box bounds = localBounds(drawable, span);
        whole.add(bounds.transformed(span.localToWorld));
        writeIcicle(out, span, bounds);
    }
    if (out.game() != Game::Hex) {
        out.u32(0); // patches
    }
    out.u32(drawable.spans.size());
    for (std::size_t i = 0; i < drawable.spans.size(); ++i) {
        out.u32(i);
    }
    for (const Icicle& span : drawable.spans) {
        out.key(span.fog);
    }
    for (int i = 0; i < 3 && !drawable.spans.empty(); ++i) {
        out.bounds(whole);
    }
    for (const Icicle& span : drawable.spans) {
        for (const Keys* lights : {&span.lights, &span.projectors}) {
            if (!lights->empty()) {
                out.keys(*lights);
            }
        }
    }
}

/// The tree is optional, so it is written only where a leaf has to be disabled, and then with leaves alone.
void writeSpaceTree(Writer& out, const format::Drawable& drawable) {
    if (std::ranges::none_of(drawable.spans, &Icicle::disabledInTree)) {
        out.type(Class::None);
        return;
    }
    out.type(Class::plSpaceTree);
    out.u16(0);
    out.u32(drawable.spans.size());
    out.u32(drawable.spans.size());
    for (std::size_t i = 0; i < drawable.spans.size(); ++i) {
        out.bounds(localBounds(drawable, drawable.spans[i]).transformed(drawable.spans[i].localToWorld));
        out.plain(glm::i16vec4(drawable.spans[i].disabledInTree ? 0x5 : 0x1, -1, i, 0));
    }
}

void writeTemplate(Writer& out, const format::ClusterGroup& group) {
    const format::Vertices& vertices = group.vertices;
    out.u16(vertices.size());
    out.u16(0x7 | vertices.uvChannels << 4); // position, normal and colour
    out.u16(group.indices.size() / 3);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        out.vec3(vertices.positions[i]);
        out.vec3(vertices.normals[i]);
        out.argb(vertices.colors[i]);
        for (std::size_t channel = 0; channel < vertices.uvChannels; ++channel) {
            out.vec3(vertices.uvwOrZero(i, channel));
        }
    }
    for (const std::uint16_t index : group.indices) {
        out.u16(index);
    }
}

void writeCluster(Writer& out, const format::Cluster& cluster) {
    constexpr float kOffsetStep = 1.0F / 256;
    const bool offsets = !cluster.empty() && !cluster.front().offsets.empty();
    const bool colors = !cluster.empty() && !cluster.front().colors.empty();
    out.u8((offsets ? 0x2 : 0) | (colors ? 0x80 : 0));
    out.f32(kOffsetStep);
    out.u32(cluster.size());
    for (const format::ClusterInstance& instance : cluster) {
        out.plain(glm::mat3x4(glm::transpose(instance.localToWorld)));
        for (const vec3& offset : instance.offsets) {
            out.plain(glm::i16vec3(glm::round(offset / kOffsetStep)));
        }
        for (const Rgba& color : instance.colors) {
            out.plain(glm::u8vec3(color));
        }
    }
}

} // namespace

void write(Writer& out, const format::Drawable& drawable, Class /*type*/) {
    out.u32(drawable.props);
    out.u32(0); // the exporter's criteria
    out.u32(drawable.renderLevel);
    out.keys(drawable.materials);
    writeSpans(out, drawable);
    out.u32(0); // source spans
    out.u32(drawable.palette.size());
    for (const format::BoneTransform& bone : drawable.palette) {
        out.matrixAndInverse(bone.localToWorld);
        out.matrixAndInverse(bone.localToBone);
    }
    out.u32(drawable.spanGroups.size());
    for (const format::SpanGroup& group : drawable.spanGroups) {
        out.u32(group.flags);
        out.array(group.indices);
    }
    out.u32(drawable.bufferGroups.size());
    for (const format::BufferGroup& group : drawable.bufferGroups) {
        writeBufferGroup(out, group);
    }
    writeSpaceTree(out, drawable);
    out.key(drawable.sceneNode);
}

void write(Writer& out, const format::ClusterGroup& group, Class /*type*/) {
    writeTemplate(out, group);
    out.key(group.material);
    out.u32(group.clusters.size());
    for (const format::Cluster& cluster : group.clusters) {
        writeCluster(out, cluster);
    }
    out.keys(group.visRegions);
    out.keys(group.lights);
    out.f32(group.minDistance);
    out.f32(group.maxDistance);
    out.u32(group.renderLevel);
    out.key(group.sceneNode);
}

} // namespace ageview::author
