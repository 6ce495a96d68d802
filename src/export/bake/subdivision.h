#pragma once

#include "export/bake/stack.h"
#include "scene/span.h"

#include <functional>

namespace ageview::exports {

/// Triangles that cover a span's mesh, or some of it.
struct Tessellation {
    std::vector<SurfacePoint> points;
    std::vector<glm::uvec3> triangles; ///< Of points.

    /// The mesh as it is stored.
    static Tessellation of(const scene::Mesh& mesh);

    /// Some of its triangles, with only the points that they use. `kept` gets the former numbers of those.
    [[nodiscard]] Tessellation keeping(const std::vector<glm::uvec3>& some, std::vector<std::uint32_t>& kept) const;
};

/// How badly colours at its corners alone would show a triangle. Above 1 it should be split.
using TriangleError = std::function<float(const glm::uvec3&)>;

/// Splits triangles, the worst first, until none needs it or about `mostAdded` have been added. Their pieces keep their
/// order, and neighbours are split alike, so that no cracks open. Returns the share of the area that is still poor.
float subdivide(Tessellation& tessellation, const scene::Mesh& mesh, std::size_t mostAdded,
                const TriangleError& errorOf);

/// A place between three points that lie within one triangle of the mesh.
SurfacePoint between(const std::array<SurfacePoint, 3>& points, const vec3& weights);

} // namespace ageview::exports
