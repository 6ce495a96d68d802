#pragma once

#include "plan/view_plan.h"

namespace ageview::plan {

/// What lies behind a convex polygon, as seen from the eye.
struct Pyramid {
    float distance = 0;
    bool hole = false;
    std::vector<vec4> planes; ///< They face inwards.

    [[nodiscard]] bool holds(const Box& bounds) const {
        return std::ranges::all_of(planes, [&](const vec4& plane) {
            return glm::dot(plane, vec4(bounds.center(), 1)) > bounds.reachAlong(plane);
        });
    }
    [[nodiscard]] bool touches(const Box& bounds) const {
        return std::ranges::all_of(planes, [&](const vec4& plane) {
            return glm::dot(plane, vec4(bounds.center(), 1)) >= -bounds.reachAlong(plane);
        });
    }
};

/// The age's own occluders, for one view.
class Occluders {
public:
    Occluders() = default;
    Occluders(const world::Pose& pose, const world::VisSet& visSet, const View& view);

    /// Whether the bounds lie wholly behind one polygon. The engine also lets neighbouring polygons hide them together.
    [[nodiscard]] bool hide(const Box& bounds) const {
        return std::ranges::any_of(pyramids_, [&](const Pyramid& each) { return !each.hole && each.holds(bounds); }) &&
               std::ranges::none_of(pyramids_, [&](const Pyramid& each) { return each.hole && each.touches(bounds); });
    }

private:
    std::vector<Pyramid> pyramids_;
};

} // namespace ageview::plan
