#include "export/bake/subdivision.h"

#include <meshoptimizer.h>

#include <unordered_map>

namespace ageview::exports {
namespace {

std::uint64_t edgeKey(std::uint32_t a, std::uint32_t b) {
    return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

/// Bisects longest edges, which keeps triangles from growing thin.
class Subdivider {
public:
    Subdivider(Tessellation& tessellation, const scene::Mesh& mesh, const TriangleError& errorOf,
               std::vector<float> errors)
        : tessellation_(tessellation), errorOf_(errorOf), errors_(std::move(errors)), placeOf_(mesh.vertexCount) {
        const vec3* positions = &mesh.vertices->positions[mesh.firstVertex];
        const scene::Indices stored = mesh.rebasedIndices();
        const std::vector<std::uint32_t> indices(stored.begin(), stored.end() - stored.size() % 3);
        places_.resize(meshopt_generateVertexRemap(placeOf_.data(), indices.data(), indices.size(), positions,
                                                   mesh.vertexCount, sizeof(vec3)));
        meshopt_remapVertexBuffer(places_.data(), positions, mesh.vertexCount, sizeof(vec3), placeOf_.data());
    }

    /// Returns whether there was any to split.
    bool splitWorst(std::size_t count) {
        std::vector<std::pair<float, std::size_t>> poor;
        for (std::size_t i = 0; i < errors_.size(); ++i) {
            if (const float weight = errors_[i] * areaOf(tessellation_.triangles[i]); errors_[i] > 1 && weight > 0) {
                poor.emplace_back(-weight, i);
            }
        }
        std::ranges::sort(poor);
        poor.resize(std::min(poor.size(), count));
        middlePlaces_.clear();
        middlePoints_.clear();
        for (const auto& [weight, triangle] : poor) {
            markLongestEdge(tessellation_.triangles[triangle]);
        }
        markNeighbours();

        const std::vector<glm::uvec3> whole = std::exchange(tessellation_.triangles, {});
        const std::vector<float> errors = std::exchange(errors_, {});
        for (std::size_t i = 0; i < whole.size(); ++i) {
            addPieces(whole[i], errors[i]);
        }
        return !poor.empty();
    }

    [[nodiscard]] float poorShare() const {
        constexpr float kPlainToSee = 4;
        vec2 areas(0, 1e-20F);
        for (std::size_t i = 0; i < errors_.size(); ++i) {
            areas += areaOf(tessellation_.triangles[i]) * vec2(errors_[i] > kPlainToSee ? 1 : 0, 1);
        }
        return areas.x / areas.y;
    }

private:
    [[nodiscard]] vec3 positionOf(std::uint32_t point) const { return places_[placeOf_[point]]; }

    [[nodiscard]] float areaOf(const glm::uvec3& t) const {
        return glm::length(glm::cross(positionOf(t.y) - positionOf(t.x), positionOf(t.z) - positionOf(t.x))) / 2;
    }

    /// Edge n leaves corner n. Triangles that meet along a seam of the UVs have other points, but the same places.
    [[nodiscard]] std::uint64_t keyOf(const glm::uvec3& t, int edge) const {
        return edgeKey(placeOf_[t[edge]], placeOf_[t[(edge + 1) % 3]]);
    }

    /// -1 if it has none.
    [[nodiscard]] int longestEdge(const glm::uvec3& t, bool markedOnly) const {
        int longest = -1;
        float greatest = 0;
        for (int edge = 0; edge < 3; ++edge) {
            const float length = glm::distance(positionOf(t[edge]), positionOf(t[(edge + 1) % 3]));
            if (length > greatest && (!markedOnly || middlePlaces_.contains(keyOf(t, edge)))) {
                longest = edge;
                greatest = length;
            }
        }
        return longest;
    }

    /// Returns whether it was not marked before.
    bool markLongestEdge(const glm::uvec3& t) {
        const int edge = longestEdge(t, false);
        const bool added = edge >= 0 && middlePlaces_.try_emplace(keyOf(t, edge), places_.size()).second;
        if (added) {
            places_.push_back((positionOf(t[edge]) + positionOf(t[(edge + 1) % 3])) / 2.0F);
        }
        return added;
    }

    void markNeighbours() {
        constexpr int kFarthest = 4;
        bool spreading = true;
        for (int step = 0; spreading && step < kFarthest; ++step) {
            spreading = false;
            for (const glm::uvec3& triangle : tessellation_.triangles) {
                spreading |= longestEdge(triangle, true) >= 0 && markLongestEdge(triangle);
            }
        }
    }

    void addPieces(const glm::uvec3& t, std::optional<float> error) {
        const int edge = longestEdge(t, true);
        if (edge < 0) {
            tessellation_.triangles.push_back(t);
            errors_.push_back(error ? *error : errorOf_(t));
            return;
        }
        std::vector<SurfacePoint>& points = tessellation_.points;
        const glm::uvec3 turned(t[edge], t[(edge + 1) % 3], t[(edge + 2) % 3]);
        const auto [entry, added] = middlePoints_.try_emplace(edgeKey(turned.x, turned.y), points.size());
        const std::uint32_t middle = entry->second;
        if (added) {
            points.push_back(between({points[turned.x], points[turned.y]}, {0.5F, 0.5F, 0}));
            placeOf_.push_back(middlePlaces_[keyOf(t, edge)]);
        }
        addPieces({turned.x, middle, turned.z}, {});
        addPieces({middle, turned.y, turned.z}, {});
    }

    Tessellation& tessellation_;
    const TriangleError& errorOf_;
    std::vector<float> errors_; ///< For each triangle.
    std::vector<vec3> places_;
    std::vector<std::uint32_t> placeOf_;                            ///< For each point.
    std::unordered_map<std::uint64_t, std::uint32_t> middlePlaces_; ///< Of the edges that are marked for splitting.
    std::unordered_map<std::uint64_t, std::uint32_t> middlePoints_;
};

} // namespace

Tessellation Tessellation::of(const scene::Mesh& mesh) {
    Tessellation result;
    result.points.reserve(mesh.vertexCount);
    for (std::uint32_t vertex = 0; vertex < mesh.vertexCount; ++vertex) {
        result.points.push_back({glm::uvec3(vertex)});
    }
    const std::span<const std::uint16_t> indices = mesh.indices();
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        result.triangles.push_back(glm::uvec3(indices[i], indices[i + 1], indices[i + 2]) - mesh.firstVertex);
    }
    return result;
}

Tessellation Tessellation::keeping(const std::vector<glm::uvec3>& some, std::vector<std::uint32_t>& kept) const {
    constexpr std::uint32_t kUnused = ~0U;
    std::vector<std::uint32_t> renumbered(points.size(), kUnused);
    for (const glm::uvec3& t : some) {
        renumbered[t.x] = renumbered[t.y] = renumbered[t.z] = 0;
    }
    Tessellation result;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        if (renumbered[point] != kUnused) {
            renumbered[point] = kept.size();
            kept.push_back(point);
            result.points.push_back(points[point]);
        }
    }
    for (const glm::uvec3& t : some) {
        result.triangles.emplace_back(renumbered[t.x], renumbered[t.y], renumbered[t.z]);
    }
    return result;
}

float subdivide(Tessellation& tessellation, const scene::Mesh& mesh, std::size_t mostAdded,
                const TriangleError& errorOf) {
    const std::vector<glm::uvec3>& triangles = tessellation.triangles;
    std::vector<float> errors(triangles.size());
    std::ranges::transform(triangles, errors.begin(), errorOf);
    if (std::ranges::none_of(errors, [](float error) { return error > 1; })) {
        return 0;
    }
    // Each round halves the area, and the weights of points stay exact in floats.
    constexpr int kMostRounds = 18;
    constexpr std::size_t kAddedBySplit = 4; // With its neighbours'.
    const std::size_t most = triangles.size() + mostAdded;
    Subdivider subdivider(tessellation, mesh, errorOf, std::move(errors));
    for (int round = 0; round < kMostRounds && triangles.size() + mostAdded / 8 < most; ++round) {
        if (!subdivider.splitWorst((most - triangles.size()) / kAddedBySplit)) {
            break;
        }
    }
    return subdivider.poorShare();
}

SurfacePoint between(const std::array<SurfacePoint, 3>& points, const vec3& weights) {
    SurfacePoint result{.weights = vec3(0)};
    for (int point = 0; point < 3; ++point) {
        for (int corner = 0; corner < 3; ++corner) {
            const float weight = weights[point] * points[point].weights[corner];
            int slot = 0;
            while (slot < 2 && result.weights[slot] > 0 && result.corners[slot] != points[point].corners[corner]) {
                ++slot;
            }
            if (weight > 0) {
                result.corners[slot] = points[point].corners[corner];
                result.weights[slot] += weight;
            }
        }
    }
    return result;
}

} // namespace ageview::exports
