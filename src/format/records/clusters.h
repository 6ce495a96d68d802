#pragma once

#include "format/records/common.h"
#include "format/vertices.h"

namespace ageview::format {

struct ClusterInstance {
    std::array<vec4, 3> localToWorld{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}; ///< Its top three rows.
    Bytes offsets; ///< One for each vertex of the template, coded as the cluster says.
    Bytes colors;

    ClusterInstance() = default;
    ClusterInstance(const mat4& toWorld, Bytes codedOffsets = {}, Bytes codedColors = {})
        : localToWorld(std::bit_cast<std::array<vec4, 3>>(glm::mat3x4(glm::transpose(toWorld)))),
          offsets(std::move(codedOffsets)), colors(std::move(codedColors)) {}
};

/// Instances that are drawn as one span.
struct Cluster {
    enum Code : std::uint8_t {
        Offset8 = 0x1,
        Offset16 = 0x2,
        OffsetPacked = 0x4,
        OffsetZ = 0x8,
        Offsets = 0xF,
        Alpha = 0x10,
        Gray = 0x20,
        GrayAndAlpha = 0x40,
        Rgb = 0x80,
    };

    std::vector<ClusterInstance> instances;
    std::uint8_t code = 0;
    float scale = 1; ///< Of the offsets.

    [[nodiscard]] std::size_t offsetBytes() const {
        return code & Offset8 ? 3 : code & Offset16 ? 6 : code & OffsetPacked ? 4 : code & OffsetZ ? 1 : 0;
    }
    [[nodiscard]] std::size_t colorBytes() const {
        return (code & (Gray | GrayAndAlpha) ? 1 : 0) + (code & Rgb ? 3 : 0) + (code & (Alpha | GrayAndAlpha) ? 1 : 0);
    }
};

/// plClusterGroup: many copies of one small mesh, which belong to no scene object.
struct ClusterGroup {
    std::uint16_t vertexCount = 0;
    std::uint16_t format = 0; ///< See TemplateFormat.
    std::uint16_t triangleCount = 0;
    StoredBytes storedVertices;
    Vertices vertices; ///< Decoded from them.
    Indices indices;
    Key material;
    std::vector<Cluster> clusters;
    Keys visRegions;
    Keys lights;
    float minDistance = 0;
    float maxDistance = 0;
    std::uint32_t renderLevel = 0;
    Key sceneNode;
    /// Cyan's files announce colours for each instance but store none; newer exporters store them.
    bool storesColors = false;
};

void layoutCluster(auto& ar, Cluster& cluster, const ClusterGroup& group) {
    ar.flags("code", cluster.code, "Offset8 Offset16 OffsetPacked OffsetZ Alpha Gray GrayAndAlpha RGB");
    ar.field("scale", cluster.scale);
    ar.list("instances", cluster.instances, [&](ClusterInstance& instance) {
        ar.require(std::popcount<unsigned>(cluster.code & Cluster::Offsets) <= 1, "its code for offsets is unknown");
        ar.field("local_to_world", instance.localToWorld);
        if (cluster.offsetBytes() > 0) {
            ar.bulk("offsets", instance.offsets, group.vertexCount * cluster.offsetBytes());
        }
        if (group.storesColors && cluster.colorBytes() > 0) {
            ar.bulk("colors", instance.colors, group.vertexCount * cluster.colorBytes());
        }
    });
}

void layout(auto& ar, ClusterGroup& group) {
    ar.field("vertex_count", group.vertexCount);
    ar.hexadecimal("format", group.format);
    ar.require(TemplateFormat{group.format}.known(), "its vertex format is unknown");
    ar.field("triangle_count", group.triangleCount);
    const Content content{&group.vertices};
    const auto decode = [&](Reader& in) {
        group.vertices = decodeVertices(in, TemplateFormat{group.format}, group.vertexCount);
    };
    ar.stored("vertices", group.storedVertices, decode, &content);
    ar.bulk("indices", group.indices, 3 * std::size_t{group.triangleCount});
    ar.field("material", group.material);
    ar.either("stores_colors", group, group.storesColors, [&] {
        ar.list("clusters", group.clusters, [&](Cluster& cluster) { layoutCluster(ar, cluster, group); });
        ar.list("vis_regions", group.visRegions);
        ar.list("lights", group.lights);
        ar.field("min_distance", group.minDistance);
        ar.field("max_distance", group.maxDistance);
        ar.hexadecimal("render_level", group.renderLevel);
        ar.field("scene_node", group.sceneNode);
    });
}

} // namespace ageview::format
