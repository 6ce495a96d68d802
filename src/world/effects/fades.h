#pragma once

#include "world/pose.h"

namespace ageview::world {

/// Works out the fades of one pose, as seen from one place. Both must outlive it.
class Fader {
public:
    Fader(const Pose& pose, const Viewpoint& viewpoint) : pose_(pose), viewpoint_(viewpoint) {}

    /// From 0 to 1.
    [[nodiscard]] float factorOf(const Fade& fade);

private:
    [[nodiscard]] float shareInSight(const Fade& fade, const vec3& target);

    const Pose& pose_;
    const Viewpoint& viewpoint_;
    std::optional<BoxTree> loose_; ///< The spans that move, once a ray has got past all others.
};

/// The inside of a linking bubble fades out as the eye comes near.
/// The inside of a linking bubble is whole from two radii away, and gone at its wall.
float bubbleFade(const Box& bounds, const Viewpoint& viewpoint);

} // namespace ageview::world
