// Collision meshes as PhysX 2.6 cooks them. All that follows the points and triangles only speeds that library up.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// Indices that are stored in 8, 16 or 32 bits each. One of the three lists is in use.
struct NarrowIndices {
    std::vector<std::uint8_t> bytes;
    std::vector<std::uint16_t> shorts;
    std::vector<std::uint32_t> words;
    std::uint32_t greatest = 0; ///< Where that is stored, it decides the width.

    [[nodiscard]] std::vector<std::uint32_t> widened() const {
        std::vector<std::uint32_t> all = words;
        all.insert(all.end(), shorts.begin(), shorts.end());
        all.insert(all.end(), bytes.begin(), bytes.end());
        return all;
    }
};

void layoutIndices(auto& ar, Name name, NarrowIndices& indices, std::size_t count, int bits) {
    bits == 8    ? ar.bulk(name, indices.bytes, count)
    : bits == 16 ? ar.bulk(name, indices.shorts, count)
                 : ar.bulk(name, indices.words, count);
}

void layoutPacked(auto& ar, Name name, NarrowIndices& indices, std::size_t count) {
    ar.group(name, [&] {
        ar.field("greatest", indices.greatest);
        layoutIndices(ar, "values", indices, count,
                      indices.greatest <= 0xFF     ? 8
                      : indices.greatest <= 0xFFFF ? 16
                                                   : 32);
    });
}

/// What both kinds of mesh have near their end.
struct CookedModel {
    Bytes tree;
    float epsilon = 0;
    vec4 sphere{0};
    vec3 min{0};
    vec3 max{0};
    float volume = -1;
    std::array<vec3, 3> inertia{};
    vec3 centerOfMass{0};
};

void layout(auto& ar, CookedModel& model) {
    ar.array("tree", model.tree);
    ar.field("epsilon", model.epsilon);
    ar.field("sphere", model.sphere);
    ar.field("min", model.min);
    ar.field("max", model.max);
    ar.field("volume", model.volume);
    if (model.volume > -1) {
        ar.field("inertia", model.inertia);
        ar.field("center_of_mass", model.centerOfMass);
    }
}

/// A name of four or eight bytes, and a version.
struct CookedSection {
    std::string tag;
    std::uint32_t version = 0;
};

void layoutSection(auto& ar, Name name, CookedSection& section, std::size_t tagBytes) {
    ar.group(name, [&] {
        ar.chars("tag", section.tag, tagBytes);
        ar.field("version", section.version);
    });
}

struct CookedTriangles {
    CookedSection section{"MESH"};
    std::uint32_t flags = 0;
    float edgeThreshold = 0;
    std::uint32_t heightFieldAxis = 0;
    float heightFieldExtent = 0;
    std::uint32_t triangleCount = 0;
    std::vector<vec3> points;
    NarrowIndices indices;
    std::vector<std::uint16_t> materials;
    NarrowIndices faceOrder;
    std::uint32_t convexPartCount = 0;
    std::uint32_t flatPartCount = 0;
    std::vector<std::uint16_t> convexParts;
    NarrowIndices flatParts;
    CookedModel model;
    std::uint32_t hasEdgeFlags = 0;
    Bytes edgeFlags;
};

void layout(auto& ar, CookedTriangles& mesh) {
    layoutSection(ar, "section", mesh.section, 4);
    ar.flags("flags", mesh.flags, "Materials FaceOrder HardwareMesh Indices8 Indices16");
    ar.field("edge_threshold", mesh.edgeThreshold);
    ar.field("height_field_axis", mesh.heightFieldAxis);
    ar.field("height_field_extent", mesh.heightFieldExtent);
    const std::size_t pointCount = ar.count(kU32, mesh.points);
    ar.field("triangle_count", mesh.triangleCount);
    const std::size_t triangles = mesh.triangleCount;
    ar.bulk("points", mesh.points, pointCount);
    layoutIndices(ar, "indices", mesh.indices, 3 * triangles, mesh.flags & 0x08 ? 8 : mesh.flags & 0x10 ? 16 : 32);
    ar.usable();
    if (mesh.flags & 0x1) {
        ar.bulk("materials", mesh.materials, triangles);
    }
    if (mesh.flags & 0x2) {
        layoutPacked(ar, "face_order", mesh.faceOrder, triangles);
    }
    ar.field("convex_part_count", mesh.convexPartCount);
    ar.field("flat_part_count", mesh.flatPartCount);
    if (mesh.convexPartCount != 0) {
        ar.bulk("convex_parts", mesh.convexParts, triangles);
    }
    if (mesh.flatPartCount != 0) {
        layoutIndices(ar, "flat_parts", mesh.flatParts, triangles, mesh.flatPartCount > 0xFF ? 16 : 8);
    }
    ar.field("model", mesh.model);
    ar.field("has_edge_flags", mesh.hasEdgeFlags);
    if (mesh.hasEdgeFlags != 0) {
        ar.bulk("edge_flags", mesh.edgeFlags, triangles);
    }
}

/// A table that finds a large hull's farthest point in any direction.
struct SupportMap {
    CookedSection section;
    CookedSection gaussSection;
    std::uint32_t subdivisions = 0;
    std::vector<glm::u8vec2> samples;
};

void layout(auto& ar, SupportMap& map) {
    layoutSection(ar, "section", map.section, 8);
    layoutSection(ar, "gauss_section", map.gaussSection, 8);
    ar.field("subdivisions", map.subdivisions);
    ar.array("samples", map.samples);
}

struct CookedHull {
    std::array<CookedSection, 4> sections;
    std::uint32_t unused = 0;
    std::uint32_t triangleCount = 0;
    std::uint32_t edgeCount = 0;
    std::uint32_t polygonCount = 0;
    glm::uvec2 polygonEdgeCounts{0};
    std::vector<vec3> points;
    NarrowIndices indices;
    Bytes polygons; ///< With the points' normals and the centre.
    NarrowIndices polygonEdges;
    Bytes edges;
    std::array<NarrowIndices, 3> edgeTables;
    Bytes edgeFaces;
    glm::uvec2 valencyCounts{0};
    NarrowIndices valencies;
    Bytes neighbours;
    CookedModel model;
    SupportMap supportMap;
};

void layout(auto& ar, CookedHull& hull) {
    layoutSection(ar, "section", hull.sections[0], 4);
    ar.field("unused", hull.unused);
    layoutSection(ar, "collision_section", hull.sections[1], 8);
    layoutSection(ar, "hull_section", hull.sections[2], 8);
    const std::size_t points = ar.count(kU32, hull.points);
    ar.field("triangle_count", hull.triangleCount);
    ar.field("edge_count", hull.edgeCount);
    ar.field("polygon_count", hull.polygonCount);
    ar.field("polygon_edge_counts", hull.polygonEdgeCounts);
    ar.bulk("points", hull.points, points);
    ar.usable();
    const std::size_t edges = hull.edgeCount;
    layoutPacked(ar, "indices", hull.indices, 3 * std::size_t{hull.triangleCount});
    ar.bulk("polygons", hull.polygons, 14 + 2 * points + 36 * std::size_t{hull.polygonCount} + 2 * edges);
    layoutPacked(ar, "polygon_edges", hull.polygonEdges, 2 * edges);
    ar.bulk("edges", hull.edges, 8 + 4 * edges);
    ar.each("edge_tables", hull.edgeTables, [&](NarrowIndices& table) { layoutPacked(ar, nullptr, table, edges); });
    ar.bulk("edge_faces", hull.edgeFaces, 2 * edges);
    layoutSection(ar, "valency_section", hull.sections[3], 8);
    ar.field("valency_counts", hull.valencyCounts);
    layoutPacked(ar, "valencies", hull.valencies, hull.valencyCounts.x);
    ar.bulk("neighbours", hull.neighbours, hull.valencyCounts.y);
    ar.field("model", hull.model);
    if (points > 32) {
        ar.field("support_map", hull.supportMap);
    }
}

} // namespace ageview::format
