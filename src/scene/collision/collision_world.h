#pragma once

#include "scene/pose.h"

namespace ageview::scene {

/// What a walker bumps into: the age's blocking colliders or, if it has none, its opaque geometry.
class CollisionWorld {
public:
    struct Face {
        Triangle corners;
        std::size_t body;
    };

    explicit CollisionWorld(const Pose& pose);
    CollisionWorld(const CollisionWorld&) = delete;
    CollisionWorld& operator=(const CollisionWorld&) = delete;
    ~CollisionWorld();

    /// Moves the bodies, and switches them on and off, to match a pose of the same scene.
    void update(const Pose& pose);

    /// The faces whose bounds may touch a box.
    std::vector<Face> facesNear(const Box& box);
    [[nodiscard]] const mat4& bodyToWorld(std::size_t body) const;
    [[nodiscard]] const Box& bounds() const { return bounds_; }

private:
    struct Body;

    std::vector<Body> bodies_;
    Box bounds_;
};

/// The point of a triangle that is nearest to another.
vec3 nearestPoint(const Triangle& triangle, const vec3& point);

} // namespace ageview::scene
