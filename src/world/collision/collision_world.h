#pragma once

#include "world/names.h"

#include <functional>

namespace ageview::world {

struct Appearance;
struct State;

/// The colliders of an age, to ask questions of. If none of them blocks, its opaque geometry does.
/// Shapes are made when they are first needed.
class CollisionWorld {
public:
    struct Face {
        Triangle corners;
        ObjectId carrier; ///< What it moves with, if it can move.
    };
    struct Hit {
        ColliderId collider;
        vec3 point{0};
    };

    explicit CollisionWorld(const Scene& scene);
    CollisionWorld(const CollisionWorld&) = delete;
    CollisionWorld& operator=(const CollisionWorld&) = delete;
    ~CollisionWorld();

    /// Answers are for this state at its step from now on. Call it again whenever the state has changed.
    void match(const State& state);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// Without scale.
    [[nodiscard]] mat4 placeOf(ObjectId object) const;

    /// The faces that block a walker, and whose bounds may touch a box.
    std::vector<Face> facesNear(const Box& box);
    /// Of all that can block.
    float lowestPoint();
    /// Whether an enabled collider, taken as a solid, touches an avatar whose feet are here.
    bool touches(ColliderId id, const vec3& feet);
    /// The first enabled collider on the way that `counts`.
    std::optional<Hit> cast(const vec3& from, const vec3& to, const std::function<bool(const Collider&)>& counts);
    /// Whether a collider that is in motion will come near the box.
    bool expectsMotionNear(const Box& box);

private:
    struct Body;

    std::vector<Body>& bodies();
    [[nodiscard]] bool blocks(const Body& body) const;
    [[nodiscard]] mat4 placementOf(const Body& body, double seconds) const;
    [[nodiscard]] bool willComeNear(const Body& body, const Box& box) const;
    void forEachFace(Body& body, const Box& box, const std::function<void(const Triangle&)>& visit) const;

    const Scene& scene_;
    const State* state_ = nullptr;
    std::vector<Body> bodies_; ///< One for each collider, in order, and then any for spans.
    bool made_ = false;
    bool placed_ = false;
};

/// From the space of its shape to the world, given where objects are.
mat4 placementOf(const Collider& collider, const std::function<mat4(ObjectId)>& placeOf);
bool isEnabled(const Collider& collider, const Appearance& appearance);
/// Whether it keeps a walker out, if it is enabled.
bool isSolid(const Collider& collider, const State& state);

} // namespace ageview::world
