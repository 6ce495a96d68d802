#pragma once

#include "world/collision/collision_world.h"

namespace ageview::world {

constexpr float kWalkingSpeed = 6;
constexpr float kRunningSpeed = 13;

/// The water at a walker's place.
struct Pool {
    float surface = 0;
    vec2 current{0};
};

/// A body of the avatar's size under gravity. A plain value.
///
/// From the knees up it is a column of spheres that is pushed out of whatever it touches, in steps far shorter than
/// its radius, so that it cannot pass through anything. Below them rays find the ground, which makes steps free.
class Walker {
public:
    Walker() = default;
    explicit Walker(const vec3& feet) : feet_(feet) {}

    /// Puts its feet here, or higher if there is ground between them and its eye.
    void moveTo(CollisionWorld& world, const vec3& feet);
    /// What carries it while it has no ground under it.
    void enterSubworld(ObjectId object) { subworld_ = object; }
    /// Starts a climb if it is at one of these ladders and heading for it.
    void mountLadder(CollisionWorld& world, const std::vector<const Ladder*>& ladders, vec2 direction);
    /// One step of time. `velocity` is level, in feet a second.
    void advance(CollisionWorld& world, vec2 velocity, bool jumps, const std::optional<Pool>& pool);

    [[nodiscard]] const vec3& feet() const { return feet_; }
    [[nodiscard]] Box bounds() const;
    /// How far it has gone by itself in the last step.
    [[nodiscard]] const vec3& stride() const { return stride_; }
    /// The eye follows stairs with a little delay. `share` of the last step has been taken.
    [[nodiscard]] vec3 eye(float share) const;
    [[nodiscard]] ObjectId carrier() const { return carrier_; }
    /// How far carriers have turned it in all, anticlockwise.
    [[nodiscard]] double turnedRadians() const { return turnedRadians_; }
    [[nodiscard]] bool resting() const {
        return (grounded_ || climb_ || swimming_) && eyeLag_ == 0 && eyeStride_ == vec3(0);
    }
    [[nodiscard]] bool grounded() const { return grounded_; }
    [[nodiscard]] bool swimming() const { return swimming_; }
    /// While it climbs, the direction that takes it on.
    [[nodiscard]] std::optional<vec2> climbing() const { return climb_ ? std::optional(climb_->facing) : std::nullopt; }

    bool operator==(const Walker&) const = default;

private:
    using Faces = std::vector<CollisionWorld::Face>;
    struct Climb {
        std::array<vec3, 3> path;
        vec2 facing;
        float done = 0;

        bool operator==(const Climb&) const = default;
    };

    void ride(const CollisionWorld& world);
    void step(CollisionWorld& world, vec2 velocity, const std::optional<Pool>& pool, float seconds);
    /// Returns how deep it is still stuck.
    float pushOut(const Faces& faces);
    void findGround(const Faces& faces, float reachDown);
    void climb(CollisionWorld& world, vec2 velocity, float seconds);

    vec3 feet_{0};
    vec3 stride_{0};
    vec3 eyeStride_{0};
    float rising_ = 0; ///< Feet a second.
    float eyeLag_ = 0;
    float stuck_ = kInfinity;
    bool grounded_ = false;
    bool swimming_ = false;
    ObjectId subworld_;
    ObjectId carrier_;
    mat4 carrierToWorld_{1}; ///< At the last step.
    double turnedRadians_ = 0;
    std::optional<Climb> climb_;
    bool stillAtLadder_ = false; ///< Since its last climb.
};

} // namespace ageview::world
