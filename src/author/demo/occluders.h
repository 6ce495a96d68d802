#pragma once

#include "base/geometry.h"

#include <vector>

namespace ageview::author::demo {

/// Triangles in a tree of boxes, for shadow rays. Unlike Bullet's ray test it stops at the first hit.
class Occluders {
public:
    explicit Occluders(std::vector<Triangle> triangles);

    [[nodiscard]] bool block(const vec3& from, const vec3& to) const;

private:
    /// In depth-first order.
    struct Node {
        Box bounds;
        std::uint32_t next = 0; ///< The node after its descendants.
        std::uint32_t first = 0;
        std::uint32_t count = 0; ///< Of triangles; 0 unless it is a leaf.
    };

    void split(std::uint32_t first, std::uint32_t count);

    std::vector<Triangle> triangles_;
    std::vector<Node> nodes_;
};

} // namespace ageview::author::demo
