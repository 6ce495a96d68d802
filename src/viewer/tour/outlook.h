#pragma once

#include "viewer/tour/obstacles.h"

namespace ageview::viewer {

/// How much there is to see from a point in each direction. Fine detail at a middle distance counts most, and a wall
/// before the nose counts against a view.
class Outlook {
public:
    static constexpr int kHeadings = 24;

    static float yawOf(int heading) { return 2 * kPi * static_cast<float>(heading) / kHeadings; }

    Outlook(const Obstacles& obstacles, const vec3& eye);

    /// Of a picture that is centred on a heading: about 1 at the most.
    [[nodiscard]] float worth(int heading) const;
    [[nodiscard]] float bestWorth() const;
    /// Towards where that picture's interest lies.
    [[nodiscard]] float pitchRadians(int heading) const;

private:
    /// The mean over a picture, in which its middle counts most.
    static float meanAround(const std::array<float, kHeadings>& values, int heading);

    std::array<float, kHeadings> worths_{};
    std::array<float, kHeadings> rises_{}; ///< The same, each ray weighted by its pitch.
};

} // namespace ageview::viewer
