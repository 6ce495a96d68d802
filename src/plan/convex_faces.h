#pragma once

#include "scene/span.h"

namespace ageview::plan {

/// A convex polygon that a mesh covers without a gap, wound as its triangles are.
struct ConvexFace {
    static constexpr std::size_t kMaxCorners = 12;

    std::vector<vec3> corners;
    vec3 areaNormal{0}; ///< As long as twice its area.
    float error = 0;    ///< How far the mesh strays from it.
};

/// The largest faces of a mesh, largest first. Triangles that share edges in one plane count as one face, which
/// turns a finely divided wall back into a rectangle.
std::vector<ConvexFace> largestFaces(const scene::Mesh& mesh);

} // namespace ageview::plan
