#pragma once

#include "scene/collision/collision_world.h"

namespace ageview::scene {

constexpr float kWalkingSpeed = 6;
constexpr float kRunningSpeed = 13;

/// A body of the avatar's size under gravity.
///
/// From the knees up it is a column of spheres that is pushed out of whatever it touches, in steps far shorter than
/// its radius, so that it cannot pass through anything. Below them rays find the ground, which makes steps free.
class Walker {
public:
    /// Starts with its eye here, or higher if the ground is too close. `home` is where it returns after a fall.
    Walker(const Pose& pose, const vec3& eye, const vec3& home);

    /// `velocity` is level, in feet a second. The pose may have changed since the last call.
    void advance(const Pose& pose, vec2 velocity, bool jump, float seconds);
    void moveTo(const vec3& eye);

    [[nodiscard]] const vec3& feet() const { return feet_; }
    /// It follows steps with a little delay.
    [[nodiscard]] vec3 eye() const { return feet_ + (kEyeHeight + eyeLag_) * kUp; }
    [[nodiscard]] bool resting() const { return (grounded_ || climb_) && eyeLag_ == 0; }
    [[nodiscard]] bool climbing() const { return climb_.has_value(); }
    /// How often it has fallen out of the world.
    [[nodiscard]] int falls() const { return falls_; }

private:
    using Faces = std::vector<CollisionWorld::Face>;

    struct Climb {
        std::array<vec3, 3> path;
        vec2 facing;
        float done = 0;
    };

    void step(vec2 velocity, float seconds);
    /// Returns how deep it is still stuck.
    float pushOut(const Faces& faces);
    void findGround(const Faces& faces, float reachDown);
    void mountLadder(const Pose& pose, vec2 direction);
    void climb(vec2 velocity, float seconds);

    CollisionWorld world_;
    vec3 home_;
    vec3 feet_{0};
    float rising_ = 0; ///< Feet a second.
    float eyeLag_ = 0;
    float stuck_ = kInfinity;
    bool grounded_ = false;
    std::optional<std::size_t> groundBody_;
    std::optional<Climb> climb_;
    int falls_ = 0;
};

} // namespace ageview::scene
