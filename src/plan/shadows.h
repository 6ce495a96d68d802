// Run-time shadows: which lights and casters pair up, and what their maps cover.
#pragma once

#include "plan/view.h"
#include "world/volumes.h"

namespace ageview::plan {

/// One caster's shadow from one light. In its light space, z runs away from the light.
struct Shadow {
    Id<scene::ShadowCaster> caster;
    scene::LightId light;
    std::vector<scene::SpanId> spans; ///< Those that are drawn into the map.

    bool directional = false;
    mat4 worldToLight{1};
    mat4 lightToWorld{1};
    Box casterBounds; ///< In light space.
    float end = 0;    ///< The z at which it has faded away.
    Box volume;       ///< In light space. What does not touch it receives nothing.
    Box worldVolume;

    float power = 0;
    bool onItself = false;
    float blurTexels = 0;
    float distance = 0; ///< Along the line of sight. The nearest shadows get the largest maps.
    int side = 0;       ///< Of the map.
    int slot = 0;       ///< Among the frame's maps of that side.

    /// Takes a world point to (u·w, v·w, depth from 0 to 1, w).
    [[nodiscard]] mat4 worldToMap() const;
    /// The way to the light: a point, or with a w of 0 a direction.
    [[nodiscard]] vec4 lightPlace() const { return directional ? -lightToWorld[2] : lightToWorld[3]; }
    /// Its strength on a span; 0 if that does not receive it.
    [[nodiscard]] float powerOn(const world::Pose& pose, scene::SpanId id) const;
};

/// The shadows that the engine would draw for a view, each with a map from its pool.
std::vector<Shadow> shadowsFor(const world::Pose& pose, const View& view);

/// The side of the map in which one of this side is blurred.
int blurSideFor(int side);

/// The view that fills a shadow's map. It points to the shadow.
View viewOf(const Shadow& shadow);

} // namespace ageview::plan
