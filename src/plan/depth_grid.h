#pragma once

#include "plan/convex_faces.h"

namespace ageview::plan {

/// A coarse depth buffer that errs only towards visible: a cell takes a face's depth only if the face covers all of it,
/// and then the farthest depth that the face has there.
class DepthGrid {
public:
    /// The cells that some bounds may touch, and the least depth that they may have.
    struct Footprint {
        glm::ivec2 first{0};
        glm::ivec2 end{0};
        float depth = -1;

        [[nodiscard]] int cells() const { return (end.x - first.x) * (end.y - first.y); }
    };

    explicit DepthGrid(const mat4& worldToClip);

    [[nodiscard]] Footprint footprintOf(const Box& bounds) const;
    [[nodiscard]] bool hides(const Footprint& footprint) const;

    void cover(const ConvexFace& face, const mat4& localToWorld);

private:
    void fill(std::span<const vec3> corners, float margin);

    mat4 worldToGrid_; ///< After division, x and y count cells and z is -1 at the near plane.
    std::vector<float> depths_;
};

} // namespace ageview::plan
