#pragma once

#include "base/progress.h"
#include "viewer/tour/obstacles.h"

namespace ageview::viewer {

/// The best ways from one point to all near it, for a camera at the height of the eyes over the ground or the water.
/// They keep to the open and the level. One that starts in the air stays at its height until it meets ground.
class Ways {
public:
    struct Spot {
        vec3 eye{0};
        float clearance = 0;
        bool grounded = false;
        bool overWater = false;
        float feet = 0; ///< Of the way to it.
        float cost = kInfinity;
        std::size_t previous = 0;
    };

    /// Throws Cancelled.
    Ways(const Obstacles& obstacles, const vec3& start, float mostFeet, const Progress& progress);

    /// Those that can be reached, from the start on. Each is an index for the functions below.
    [[nodiscard]] const std::vector<std::size_t>& reached() const { return reached_; }
    const Spot& operator[](std::size_t spot) const { return spots_[spot]; }
    /// One from which a point is a short and free step away.
    [[nodiscard]] std::optional<std::size_t> spotAt(const vec3& eye) const;
    /// From the start, in steps of a foot or two.
    [[nodiscard]] std::vector<vec3> wayTo(std::size_t spot) const;

private:
    [[nodiscard]] Spot probe(const vec3& eye) const;
    std::optional<std::size_t> neighbour(std::size_t spot, vec2 step);

    const Obstacles& obstacles_;
    std::vector<Spot> spots_;
    std::map<std::array<int, 3>, std::size_t> byCell_;
    std::vector<std::size_t> reached_;
};

/// Takes the corners out of a way, as far as that keeps it off the obstacles. Its ends stay.
void smooth(std::vector<vec3>& way, const Obstacles& obstacles);

} // namespace ageview::viewer
