#pragma once

#include "scene/scene.h"
#include "scene/staging.h"

#include <tuple>

namespace ageview::scene {

/// Evaluates a scene's animations at any time, given what the user has played and set.
class Animator {
public:
    /// A track, with the animation whose time it follows.
    struct Driver {
        AnimationId animation;
        const Track* track;
    };

    Animator(const Scene& scene, const Staging& staging);

    /// Nothing for a variable that is neither declared nor set.
    [[nodiscard]] std::optional<double> valueOf(VariableId id, double seconds) const;
    /// The animation's own time.
    [[nodiscard]] float timeOf(AnimationId id, double seconds) const;
    /// Whether any value has yet to come to rest.
    [[nodiscard]] bool lively(double seconds) const;
    [[nodiscard]] bool runs(AnimationId id, double seconds) const;

    [[nodiscard]] mat4 localToParent(ObjectId id, double seconds) const;
    /// By animation alone: billboards and followers are left out.
    [[nodiscard]] mat4 localToWorld(ObjectId id, double seconds) const;
    [[nodiscard]] format::LayerValues layerValues(LayerId id, double seconds) const;
    [[nodiscard]] format::LightValues lightValues(LightId id, double seconds) const;

    /// The track that sets a property of an object, if any does.
    [[nodiscard]] const Driver* driver(ObjectId id, format::Class applicator, std::uint32_t sound = 0) const;
    /// That track's value times `unit`, or else `rest`.
    [[nodiscard]] float scalar(const Driver* driver, double seconds, float rest, float unit = 1) const;

private:
    void adopt(AnimationId id);
    [[nodiscard]] bool followsTime(VariableId id) const;

    const Scene* scene_;
    std::map<AnimationId, Playback> played_;
    std::map<VariableId, double> variables_;
    std::map<std::tuple<ObjectId, format::Class, std::uint32_t>, Driver> drivers_;
};

} // namespace ageview::scene
