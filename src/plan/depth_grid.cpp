#include "plan/depth_grid.h"

#include "plan/polygon.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace ageview::plan {
namespace {

constexpr glm::ivec2 kSize{320, 180};
/// In cells: more than a driver moves a vertex when it snaps it to its grid, even in a tiny picture.
constexpr float kEdgeMargin = 0.06F;
/// Several steps of a 24-bit depth buffer and of the arithmetic before it.
constexpr float kDepthMargin = 2e-6F;

int clamped(float cell, int most) {
    return static_cast<int>(cell > 0 ? std::min(cell, static_cast<float>(most)) : 0);
}

} // namespace

DepthGrid::DepthGrid(const mat4& worldToClip)
    : worldToGrid_(glm::translate(glm::scale(mat4(1), {vec2(kSize) / 2.0F, 1}), {1, 1, 0}) * worldToClip),
      depths_(kSize.x * kSize.y, kInfinity) {}

DepthGrid::Footprint DepthGrid::footprintOf(const Box& bounds) const {
    const vec4 origin = worldToGrid_ * vec4(bounds.min, 1);
    const vec3 size = bounds.size();
    const std::array<vec4, 3> sides{worldToGrid_[0] * size.x, worldToGrid_[1] * size.y, worldToGrid_[2] * size.z};
    Box seen;
    for (const vec4& base : {origin, origin + sides[0], origin + sides[1], origin + sides[0] + sides[1]}) {
        for (const vec4& corner : {base, base + sides[2]}) {
            if (!(corner.z > -corner.w)) {
                return {{0, 0}, kSize, -kInfinity};
            }
            seen.add(vec3(corner) * (1 / corner.w));
        }
    }
    return {{clamped(seen.min.x - kEdgeMargin, kSize.x), clamped(seen.min.y - kEdgeMargin, kSize.y)},
            {clamped(seen.max.x + kEdgeMargin + 1, kSize.x), clamped(seen.max.y + kEdgeMargin + 1, kSize.y)},
            seen.min.z - kDepthMargin};
}

bool DepthGrid::hides(const Footprint& footprint) const {
    // From both ends inwards, since it is at its top or bottom that a thing most often shows.
    for (int i = 0; i < footprint.end.y - footprint.first.y; ++i) {
        const float* row = &depths_[kSize.x * (i % 2 == 0 ? footprint.end.y - 1 - i / 2 : footprint.first.y + i / 2)];
        if (std::any_of(row + footprint.first.x, row + footprint.end.x,
                        [&](float depth) { return depth >= footprint.depth; })) {
            return false;
        }
    }
    return true;
}

void DepthGrid::cover(const ConvexFace& face, const mat4& localToWorld) {
    const mat4 toGrid = worldToGrid_ * localToWorld;
    Polygon polygon;
    bool clipped = false;
    for (const vec3& corner : face.corners) {
        const vec4& c = polygon.corners[polygon.count++] = toGrid * vec4(corner, 1);
        clipped = clipped || c.z < -0.9F * c.w || c.x < 0 || c.y < 0 || c.x > kSize.x * c.w || c.y > kSize.y * c.w;
    }
    // A little behind the near plane, and well outside the picture so that margins leave no gap at its edge.
    for (const vec4& plane : {vec4(0, 0, 1, 0.9F), vec4(1, 0, 0, 16), vec4(0, 1, 0, 16), vec4(-1, 0, 0, kSize.x + 16),
                              vec4(0, -1, 0, kSize.y + 16)}) {
        if (clipped) {
            polygon.keepInside(plane);
        }
    }
    std::array<vec3, std::tuple_size_v<decltype(polygon.corners)>> corners{};
    float nearest = kInfinity;
    for (std::size_t i = 0; i < polygon.count; ++i) {
        corners[i] = vec3(polygon.corners[i]) / polygon.corners[i].w;
        nearest = std::min(nearest, polygon.corners[i].w);
    }
    if (polygon.count >= 3) {
        const float cellsInUnit =
            glm::length(vec2(toGrid[0])) + glm::length(vec2(toGrid[1])) + glm::length(vec2(toGrid[2]));
        fill(std::span(corners).first(polygon.count), kEdgeMargin + 2 * face.error * cellsInUnit / nearest);
    }
}

void DepthGrid::fill(std::span<const vec3> corners, float margin) {
    // In double precision: depths differ only in their last digits.
    glm::dvec3 normal(0);
    Box bounds;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        normal +=
            glm::cross(glm::dvec3(corners[i] - corners[0]), glm::dvec3(corners[(i + 1) % corners.size()] - corners[0]));
        bounds.add(corners[i]);
    }
    if (!(std::abs(normal.z) > 2)) {
        return;
    }
    // Each edge as a · x + b · y + c, which is not negative at the first corner of a cell that lies wholly inside it.
    std::array<vec3, ConvexFace::kMaxCorners + 6> edges{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const vec2 along = vec2(corners[(i + 1) % corners.size()] - corners[i]) * (normal.z > 0 ? 1.0F : -1.0F);
        const vec2 inwards(-along.y, along.x);
        edges[i] = {inwards, std::min(inwards.x, 0.0F) + std::min(inwards.y, 0.0F) -
                                 glm::dot(inwards, vec2(corners[i])) - margin * glm::length(inwards)};
    }
    const vec2 slope(-normal.x / normal.z, -normal.y / normal.z);
    const float reach = glm::dot(glm::max(slope, 0.0F) + margin * glm::abs(slope), vec2(1));

    for (int y = clamped(bounds.min.y, kSize.y); y < clamped(bounds.max.y, kSize.y); ++y) {
        vec2 range(0, kSize.x);
        for (const vec3& edge : std::span(edges).first(corners.size())) {
            const float atZero = edge.y * static_cast<float>(y) + edge.z;
            if (edge.x > 0) {
                range.x = std::max(range.x, -atZero / edge.x);
            } else if (edge.x < 0 || atZero < 0) {
                range.y = std::min(range.y, edge.x < 0 ? -atZero / edge.x : -1);
            }
        }
        const float first =
            corners[0].z + (reach + slope.y * (static_cast<float>(y) - corners[0].y) - slope.x * corners[0].x);
        float* row = &depths_[kSize.x * y];
        for (int x = clamped(std::ceil(range.x), kSize.x), end = clamped(range.y + 1, kSize.x); x < end; ++x) {
            row[x] = std::min(row[x], first + slope.x * static_cast<float>(x));
        }
    }
}

} // namespace ageview::plan
