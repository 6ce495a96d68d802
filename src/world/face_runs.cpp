#include "world/face_runs.h"

#include <meshoptimizer.h>

namespace ageview::world {
namespace {

constexpr std::uint32_t kLongestRun = 256;
/// What is seen almost edge on may be turned over when its corners are rounded to the pixel grid.
constexpr float kConeMargin = 0.01F;

/// How far a triangle may have turned from the first of a run and still join it. Short runs save less than they cost.
float leastCosine(std::uint32_t trianglesSoFar) {
    return trianglesSoFar < 12 ? -kInfinity : trianglesSoFar < 32 ? 0.85F : 0.999F;
}

FaceRun runOf(const Mesh& mesh, std::uint32_t first, std::uint32_t end) {
    FaceRun run{first, end};
    std::array<unsigned, 3 * kLongestRun> indices{};
    std::size_t count = 0;
    for (const std::uint16_t index : mesh.indices().subspan(3 * first, 3 * (end - first))) {
        indices[count++] = index;
        run.bounds.add(mesh.vertices->positions[index]);
    }
    if (!isFinite(run.bounds.size() * run.bounds.size())) {
        return run;
    }
    const meshopt_Bounds cone = meshopt_computeClusterBounds(indices.data(), count, &mesh.vertices->positions[0].x,
                                                             mesh.vertices->size(), sizeof(vec3));
    if (cone.cone_cutoff + kConeMargin < 1) {
        run.apex = {cone.cone_apex[0], cone.cone_apex[1], cone.cone_apex[2]};
        run.axis = {cone.cone_axis[0], cone.cone_axis[1], cone.cone_axis[2]};
        run.cosine = cone.cone_cutoff + kConeMargin;
    }
    return run;
}

} // namespace

std::vector<FaceRun> faceRunsOf(const Mesh& mesh) {
    const auto normalOf = [&](std::uint32_t triangle) {
        const auto [a, b, c] = mesh.triangle(triangle);
        return unitOr(glm::cross(b - a, c - a), vec3(0));
    };
    std::vector<FaceRun> runs;
    for (std::uint32_t first = 0, end = 0; first < mesh.triangleCount(); first = end) {
        const vec3 facing = normalOf(first);
        for (end = first + 1; end < mesh.triangleCount() && end - first < kLongestRun &&
                              glm::dot(facing, normalOf(end)) >= leastCosine(end - first);) {
            ++end;
        }
        const FaceRun run = runOf(mesh, first, end);
        // Those that face all ways are told apart only by their bounds, for which longer runs will do.
        constexpr float kNarrow = 0.6F;
        if (!runs.empty() && runs.back().cosine > kNarrow && run.cosine > kNarrow &&
            end - runs.back().firstTriangle <= kLongestRun) {
            runs.back() = {runs.back().firstTriangle, end, runs.back().bounds};
            runs.back().bounds.add(run.bounds);
        } else {
            runs.push_back(run);
        }
    }
    return runs;
}

} // namespace ageview::world
