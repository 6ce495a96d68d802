#pragma once

#include "world/collision/triangle_tree.h"
#include "world/pose.h"

namespace ageview::viewer {

/// What a camera must not fly through. That is what is drawn, since colliders leave out much of it and add walls that
/// nobody sees.
class Obstacles {
public:
    struct Sight {
        float feet = 0;
        float squareFeet = 0; ///< Of the triangle.
        bool water = false;
    };

    /// Of the spans that touch a region. One that moves in the next `seconds` is there at several moments of that.
    Obstacles(const world::Pose& pose, const Box& region, double seconds);

    /// The first that is met along a direction of unit length.
    [[nodiscard]] std::optional<Sight> look(const vec3& from, const vec3& direction, float feet) const;
    [[nodiscard]] bool block(const vec3& from, const vec3& to) const;
    /// The distance to the nearest, up to a limit.
    [[nodiscard]] float clearanceAt(const vec3& point, float most) const;

private:
    scene::TriangleSoup gather(const world::Pose& pose, const Box& region, double seconds);
    void add(const world::Pose& pose, scene::SpanId id, scene::TriangleSoup& soup);

    std::vector<Sight> triangles_;
    world::TriangleTree tree_;
};

} // namespace ageview::viewer
