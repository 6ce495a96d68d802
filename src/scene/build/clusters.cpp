#include "format/records/clusters.h"

#include "scene/build/builder.h"

#include <algorithm>

namespace ageview::scene {
namespace {

vec3 readOffset(format::Reader& in, const format::Cluster& cluster) {
    using enum format::Cluster::Code;
    switch (cluster.code & Offsets) {
    case Offset8: return in.plain<glm::i8vec3>();
    case Offset16: return in.plain<glm::i16vec3>();
    case OffsetZ: return {0, 0, in.plain<std::int8_t>()};
    case OffsetPacked: {
        // The fields are ten bits apart, but the engine keeps only six of each.
        const std::uint32_t packed = in.u32();
        return {packed & 0x3F, packed >> 10 & 0x3F, packed >> 20 & 0x3F};
    }
    default: return vec3(0);
    }
}

Rgba readColor(format::Reader& in, const format::Cluster& cluster, Rgba color) {
    using enum format::Cluster::Code;
    if (cluster.code & (Gray | GrayAndAlpha)) {
        color = {glm::u8vec3(in.u8()), color.a};
    }
    if (cluster.code & Rgb) {
        color = {in.plain<glm::u8vec3>(), color.a};
    }
    if (cluster.code & (Alpha | GrayAndAlpha)) {
        color.a = in.u8();
    }
    return color;
}

/// Copies of the template, in world space.
Mesh unpack(const format::ClusterGroup& group, const format::Cluster& cluster,
            std::span<const format::ClusterInstance> instances) {
    const Vertices& source = group.vertices;
    Vertices vertices(source.size() * instances.size(), source.uvChannels);
    Indices indices;
    std::size_t first = 0;
    for (const format::ClusterInstance& instance : instances) {
        const auto& [x, y, z] = instance.localToWorld;
        const mat4 toWorld = glm::transpose(mat4(x, y, z, vec4(0, 0, 0, 1)));
        const mat3 normals = normalMatrix(toWorld);
        format::Reader offsets(instance.offsets, format::Game::Moul);
        format::Reader colors(instance.colors, format::Game::Moul);
        for (std::size_t i = 0; i < source.size(); ++i) {
            const vec3 offset = readOffset(offsets, cluster) * cluster.scale;
            vertices.positions[first + i] = transformPoint(toWorld, source.positions[i] + offset);
            vertices.normals[first + i] = unitOr(normals * source.normals[i], kUp);
            vertices.colors[first + i] =
                instance.colors.empty() ? source.colors[i] : readColor(colors, cluster, source.colors[i]);
        }
        std::ranges::copy(source.uvws, vertices.uvws.data() + first * source.uvChannels);
        for (const std::uint16_t index : group.indices) {
            indices.push_back(static_cast<std::uint16_t>(first + index));
        }
        first += source.size();
    }
    return Mesh::whole(std::move(vertices), std::move(indices));
}

/// Everything about a group's spans but their meshes.
Span prototypeSpan(Builder& builder, const RecordEntry& item, const format::ClusterGroup& group) {
    Span span{.drawable = builder.scene.drawables.add(item.origin()),
              .material = materialFor(builder, group.material, item),
              .renderLevel = group.renderLevel,
              .props = format::span_prop::kLiteVtxNonPreshaded | format::span_prop::kRunTimeLight,
              .minDistance = group.minDistance,
              .maxDistance = group.maxDistance,
              .visRegions = builder.ids<VisRegion>(group.visRegions, item)};
    for (const LightId light : builder.ids<Light>(group.lights, item)) {
        (builder.scene.lights[light].projection ? span.permaProjectors : span.permaLights).push_back(light);
    }
    span.stored = span.material ? Absence::None : Absence::NoMaterial;
    return span;
}

/// Indices have 16 bits, so a cluster that outgrows them becomes several spans.
std::size_t instancesInSpan(const format::ClusterGroup& group) {
    return 0x10000 / group.vertices.size();
}

std::uint64_t unpackedBytes(const format::ClusterGroup& group) {
    const std::uint64_t instanceBytes = group.vertices.bytes() + std::span(group.indices).size_bytes();
    const std::uint64_t spanBytes = sizeof(Span) + sizeof(LightId) * (group.lights.size() + group.visRegions.size());
    std::uint64_t bytes = 0;
    for (const format::Cluster& cluster : group.clusters) {
        const std::size_t count = cluster.instances.size();
        bytes += count * instanceBytes + (count / instancesInSpan(group) + 1) * spanBytes;
    }
    return bytes;
}

void addSpans(Builder& builder, RecordEntry& item, const format::ClusterGroup& group) {
    Span span = prototypeSpan(builder, item, group);
    item.built = span.drawable;
    const std::size_t most = instancesInSpan(group);
    for (const format::Cluster& cluster : group.clusters) {
        for (std::size_t first = 0; first < cluster.instances.size(); first += most) {
            span.mesh =
                unpack(group, cluster,
                       std::span(cluster.instances).subspan(first, std::min(most, cluster.instances.size() - first)));
            span.localBounds = span.mesh.bounds();
            builder.scene.spans.add(span);
        }
    }
}

} // namespace

void buildClusters(Builder& builder) {
    for (RecordEntry* item : builder.catalog.all<format::ClusterGroup>()) {
        const auto& group = *item->as<format::ClusterGroup>();
        if (!item->key().existsAtBestQuality() || group.indices.empty()) {
            continue;
        }
        if (std::ranges::max(group.indices) >= group.vertices.size()) {
            builder.report(Severity::Error, ProblemKind::BadValue, *item, "its template uses a vertex that it lacks");
        } else if (builder.afford(unpackedBytes(group), *item, "this cluster group")) {
            addSpans(builder, *item, group);
        }
    }
}

} // namespace ageview::scene
