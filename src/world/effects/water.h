#pragma once

#include "world/pose.h"

namespace ageview::world {

/// The waves of a wave set at one moment. The engine draws them at random; here the random are always the same.
struct WaterSurface {
    struct Swell {
        vec2 direction;
        float length;
        float amplitude;
        float phaseRadians;
    };

    struct Ripple {
        vec2 turnsInTile; ///< Whole numbers, so that the pattern tiles. Zero for one that is dropped.
        float phaseTurns;
    };

    float height = 0;
    vec2 upwind{0};
    float sharpness = 0; ///< How far the swell moves water towards its crests.
    std::array<Swell, 4> swells{};
    std::array<Ripple, 16> ripples{};
};

/// One line of foam as it runs up a shore and back.
struct Breaker {
    float swell = 0; ///< From 0 at its birth, through 1, to 0 at its death.
    float offset = 0;
    // Four waves along the shore shape its edge.
    vec4 turns{0};
    vec4 amplitudes{0};
    vec4 phasesRadians{0};
};

/// The oldest first. Each of the three places has a fixed rate, so that they depend on the time alone.
std::array<Breaker, 3> breakersOf(const format::Foam& foam, double seconds);

float waterHeight(const Water& water, const Pose& pose);
WaterSurface surfaceOf(const Water& water, const Pose& pose);
/// How far the swell lifts deep water at a place.
float riseAt(const WaterSurface& surface, vec2 place);
/// How much the water over a bed at this height hides, and how much it reflects, from 0 to 1.
float opacityAt(const Water& water, const Pose& pose, float bedHeight);
float reflectionAt(const Water& water, const Pose& pose, float bedHeight);
/// What the surface over a bed with these bounds can reach.
Box reachOfWater(const Water& water, const Pose& pose, Box bed);

} // namespace ageview::world
