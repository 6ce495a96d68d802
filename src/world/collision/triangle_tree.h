#pragma once

#include "world/names.h"

#include <functional>

namespace ageview::world {

/// Triangles in a tree of boxes.
class TriangleTree {
public:
    explicit TriangleTree(TriangleSoup soup);
    TriangleTree(const TriangleTree&) = delete;
    TriangleTree& operator=(const TriangleTree&) = delete;
    ~TriangleTree();

    void forEachNear(const Box& box, const std::function<void(const Triangle&)>& visit) const;
    struct Hit {
        float share = 0; ///< Of the way.
        std::size_t triangle = 0;
    };
    /// The first triangle on the way, from either side.
    [[nodiscard]] std::optional<Hit> cast(const vec3& from, const vec3& to) const;
    /// Whether they wind round a point, which forgives a mesh that is not quite closed.
    [[nodiscard]] bool encloses(const vec3& point) const;

private:
    struct Shape;

    TriangleSoup soup_;
    std::unique_ptr<Shape> shape_; ///< Null if there are no triangles.
};

/// The point of a triangle that is nearest to another.
vec3 nearestPoint(const Triangle& triangle, const vec3& point);

} // namespace ageview::world
