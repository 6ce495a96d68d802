#include "plan/shadowed_faces.h"

#include "plan/polygon.h"

namespace ageview::plan {
namespace {

using ShadowPlanes = std::array<vec4, 6>;

/// Those that bound what the map covers, facing inwards.
ShadowPlanes planesOf(const mat4& localToMap) {
    const mat4 rows = glm::transpose(localToMap);
    return {rows[0], rows[3] - rows[0], rows[1], rows[3] - rows[1], rows[2], vec4(0, 0, 0, 1) - rows[2]};
}

/// A bit for each plane that the point lies outside of.
std::uint8_t outcodeOf(const vec3& point, const ShadowPlanes& planes) {
    unsigned code = 0;
    for (const vec4& plane : planes) {
        code = 2 * code + (glm::dot(plane, vec4(point, 1)) >= 0 ? 0 : 1);
    }
    return static_cast<std::uint8_t>(code);
}

Box boundsInside(const Triangle& triangle, const ShadowPlanes& planes) {
    Polygon polygon{{vec4(triangle[0], 1), vec4(triangle[1], 1), vec4(triangle[2], 1)}, 3};
    for (const vec4& plane : planes) {
        polygon.keepInside(plane);
    }
    Box bounds;
    for (const vec4& corner : std::span(polygon.corners).first(polygon.count)) {
        bounds.add(vec3(corner));
    }
    return bounds;
}

} // namespace

Box appendShadowedFaces(const Shadow& shadow, const world::Pose& pose, scene::SpanId span,
                        std::vector<std::uint16_t>& indices) {
    const scene::Mesh& mesh = pose.meshOf(span);
    const mat4& localToWorld = pose.spans[span].localToWorld;
    const ShadowPlanes planes = planesOf(shadow.worldToMap() * localToWorld);
    std::vector<std::uint8_t> outcodes(mesh.vertexCount);
    for (std::size_t i = 0; i < outcodes.size(); ++i) {
        outcodes[i] = outcodeOf(mesh.vertices->positions[mesh.firstVertex + i], planes);
    }

    Box reach;
    const std::span<const std::uint16_t> stored = mesh.indices();
    for (std::size_t face = 0; face < mesh.triangleCount(); ++face) {
        const auto corner = [&](std::size_t i) {
            return static_cast<std::uint16_t>(stored[3 * face + i] - mesh.firstVertex);
        };
        if ((outcodes[corner(0)] & outcodes[corner(1)] & outcodes[corner(2)]) != 0) {
            continue;
        }
        if (const Box part = boundsInside(mesh.triangle(face), planes); !part.empty()) {
            reach.add(part);
            indices.insert(indices.end(), {corner(0), corner(1), corner(2)});
        }
    }
    return reach.empty() ? reach : reach.transformed(localToWorld);
}

} // namespace ageview::plan
