#include "plan/convex_faces.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace ageview::plan {
namespace {

constexpr std::size_t kMostFaces = 24;
/// A few steps of the vertex coder.
constexpr float kTolerance = 0.003F;
constexpr std::uint32_t kNoNeighbour = 0xFFFFFFFF;

vec3 areaNormalOf(const Triangle& t) {
    return glm::cross(t[1] - t[0], t[2] - t[0]);
}

/// For each corner of each triangle, the corner that starts the same edge the other way round.
std::vector<std::uint32_t> oppositeEdges(const scene::Mesh& mesh) {
    // Vertices are split where their normals or UVs differ, so equal places get one number first.
    const std::span<const vec3> positions =
        std::span(mesh.vertices->positions).subspan(mesh.firstVertex, mesh.vertexCount);
    std::vector<std::uint32_t> byPlace(positions.size());
    std::iota(byPlace.begin(), byPlace.end(), 0);
    std::ranges::sort(byPlace, {},
                      [&](std::uint32_t i) { return std::tuple(positions[i].x, positions[i].y, positions[i].z); });
    std::vector<std::uint32_t> welded(positions.size());
    for (std::size_t i = 0; i < byPlace.size(); ++i) {
        welded[byPlace[i]] =
            i > 0 && positions[byPlace[i]] == positions[byPlace[i - 1]] ? welded[byPlace[i - 1]] : byPlace[i];
    }

    const std::span<const std::uint16_t> indices = mesh.indices();
    std::vector<std::tuple<std::uint32_t, bool, std::uint32_t>> edges;
    edges.reserve(indices.size());
    for (std::uint32_t corner = 0; corner < indices.size(); ++corner) {
        const std::uint32_t from = welded[indices[corner] - mesh.firstVertex];
        const std::uint32_t to = welded[indices[corner / 3 * 3 + (corner + 1) % 3] - mesh.firstVertex];
        edges.emplace_back(std::min(from, to) << 16 | std::max(from, to), from < to, corner);
    }
    std::ranges::sort(edges);
    std::vector<std::uint32_t> opposite(indices.size(), kNoNeighbour);
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const auto [edgeA, risingA, cornerA] = edges[i - 1];
        const auto [edgeB, risingB, cornerB] = edges[i];
        if (edgeA == edgeB && risingA != risingB) {
            opposite[cornerA] = cornerB;
            opposite[cornerB] = cornerA;
        }
    }
    return opposite;
}

float distanceFromLine(const vec3& point, const vec3& a, const vec3& b) {
    return glm::length(glm::cross(point - a, unitOr(b - a, vec3(0))));
}

/// The corners of a closed outline, if it is convex. Points along a straight stretch add to the error instead.
bool takeCorners(const std::vector<vec3>& outline, ConvexFace& face) {
    const std::size_t count = outline.size();
    std::vector<std::size_t> turns;
    for (std::size_t i = 0; i < count; ++i) {
        if (distanceFromLine(outline[i], outline[(i + count - 1) % count], outline[(i + 1) % count]) > kTolerance) {
            turns.push_back(i);
        }
    }
    if (turns.size() < 3 || turns.size() > ConvexFace::kMaxCorners) {
        return false;
    }
    float strayed = 0;
    for (std::size_t k = 0; k < turns.size(); ++k) {
        const std::size_t next = turns[(k + 1) % turns.size()];
        const vec3& a = outline[turns[k]];
        const vec3& b = outline[next];
        for (std::size_t i = turns[k]; i != next; i = i + 1 < count ? i + 1 : 0) {
            strayed = std::max(strayed, distanceFromLine(outline[i], a, b));
        }
        const vec3 inwards = unitOr(glm::cross(face.areaNormal, b - a), vec3(0));
        if (std::ranges::any_of(turns,
                                [&](std::size_t i) { return glm::dot(outline[i] - a, inwards) < -kTolerance; })) {
            return false;
        }
        face.corners.push_back(a);
    }
    face.error += strayed;
    return strayed < 4 * kTolerance;
}

class FaceFinder {
public:
    explicit FaceFinder(const scene::Mesh& mesh)
        : mesh_(mesh), opposite_(oppositeEdges(mesh)), patchOf_(mesh.triangleCount(), kNoNeighbour) {}

    std::vector<ConvexFace> find() {
        std::vector<ConvexFace> faces;
        for (std::uint32_t seed = 0; seed < patchOf_.size(); ++seed) {
            if (patchOf_[seed] != kNoNeighbour) {
                continue;
            }
            ConvexFace face;
            const std::vector<std::uint32_t> patch = grow(seed, face);
            if (patch.size() > 1 && takeCorners(outlineOf(patch), face)) {
                faces.push_back(std::move(face));
                continue;
            }
            for (const std::uint32_t number : patch) {
                const Triangle triangle = mesh_.triangle(number);
                faces.push_back({{triangle.begin(), triangle.end()}, areaNormalOf(triangle)});
            }
        }
        return faces;
    }

private:
    /// The triangles that are joined to the seed in its plane.
    std::vector<std::uint32_t> grow(std::uint32_t seed, ConvexFace& face) {
        const Triangle first = mesh_.triangle(seed);
        face.areaNormal = areaNormalOf(first);
        const vec3 normal = unitOr(face.areaNormal, vec3(0));
        std::vector<std::uint32_t> patch{patchOf_[seed] = seed};
        for (std::size_t i = 0; i < 3 * patch.size(); ++i) {
            const std::uint32_t across = opposite_[3 * patch[i / 3] + i % 3];
            if (across == kNoNeighbour || patchOf_[across / 3] != kNoNeighbour) {
                continue;
            }
            const Triangle next = mesh_.triangle(across / 3);
            const float height = std::abs(glm::dot(next[(across + 2) % 3] - first[0], normal));
            if (height <= kTolerance && glm::dot(areaNormalOf(next), normal) > 0) {
                patchOf_[across / 3] = seed;
                patch.push_back(across / 3);
                face.areaNormal += areaNormalOf(next);
                face.error = std::max(face.error, 2 * height);
            }
        }
        return patch;
    }

    /// Empty unless the patch has a single outline, and so no hole.
    [[nodiscard]] std::vector<vec3> outlineOf(const std::vector<std::uint32_t>& patch) const {
        const auto isBorder = [&](std::uint32_t corner) {
            return opposite_[corner] == kNoNeighbour || patchOf_[opposite_[corner] / 3] != patch.front();
        };
        const auto following = [](std::uint32_t corner) { return corner / 3 * 3 + (corner + 1) % 3; };
        std::size_t borders = 0;
        std::uint32_t start = 0;
        for (std::size_t i = 0; i < 3 * patch.size(); ++i) {
            if (const auto corner = static_cast<std::uint32_t>(3 * patch[i / 3] + i % 3); isBorder(corner)) {
                ++borders;
                start = corner;
            }
        }
        std::vector<vec3> outline;
        for (std::uint32_t corner = start; outline.size() < borders && (outline.empty() || corner != start);) {
            outline.push_back(mesh_.triangle(corner / 3)[corner % 3]);
            for (corner = following(corner); !isBorder(corner);) {
                corner = following(opposite_[corner]);
            }
        }
        return outline.size() == borders ? outline : std::vector<vec3>();
    }

    const scene::Mesh& mesh_;
    std::vector<std::uint32_t> opposite_;
    std::vector<std::uint32_t> patchOf_; ///< For each triangle, the seed that it grew from.
};

} // namespace

std::vector<ConvexFace> largestFaces(const scene::Mesh& mesh) {
    std::vector<ConvexFace> faces = FaceFinder(mesh).find();
    const auto size = [](const ConvexFace& face) { return glm::dot(face.areaNormal, face.areaNormal); };
    std::erase_if(faces, [&](const ConvexFace& face) { return !(size(face) > 0); });
    const auto end = faces.begin() + static_cast<std::ptrdiff_t>(std::min(faces.size(), kMostFaces));
    std::ranges::partial_sort(faces, end, std::greater(), size);
    return {faces.begin(), end};
}

} // namespace ageview::plan
