#pragma once

#include "world/pose.h"

namespace ageview::plan {

constexpr float kDefaultFovDegrees = scene::kAvatarFovDegrees;

/// A camera that keeps the horizon level, unless it is rolled.
struct Camera {
    vec3 eye{0};
    float yawRadians = 0;   ///< Anticlockwise from +Y, seen from above.
    float pitchRadians = 0; ///< Upwards.
    float focusDistance =
        10; ///< To the point looked at: the centre of an orbit, and the scale of an orthographic view.
    float fovDegrees = kDefaultFovDegrees; ///< Vertical.
    bool orthographic = false;
    float rollRadians = 0; ///< Clockwise, seen from behind.

    [[nodiscard]] vec3 forward() const;
    [[nodiscard]] vec3 right() const;
    [[nodiscard]] vec3 up() const { return glm::cross(right(), forward()); }
    [[nodiscard]] vec3 focus() const { return eye + forward() * focusDistance; }
    [[nodiscard]] world::Viewpoint viewpoint() const { return {eye, forward(), up()}; }

    /// Turns towards a point. Looking straight up or down, +Y or -Y is at the top of the picture.
    void lookAt(const vec3& target);

    /// Moves along the line of sight until the bounds just fit a picture of this width over height.
    void frame(const Box& bounds, float aspect);

    /// The same for points within the bounds, which may let it come closer.
    void frame(const Box& bounds, std::span<const vec3> points, float aspect);
    /// Frames the bounds from a little above and to one side, or face on if they are flat.
    void present(const Box& bounds, const vec3& facing, float aspect);

    /// Stands at a link-in point, facing its way.
    void standAt(const mat4& spawnToWorld);

    bool operator==(const Camera&) const = default;
};

/// The mean direction in which what is shown faces: near zero for a closed shape, of unit length for a card.
vec3 meanFacing(const world::Pose& pose);

} // namespace ageview::plan
