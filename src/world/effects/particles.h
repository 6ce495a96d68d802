// Particles with no history. The engine steps a system from frame to frame; here each particle has a number, from
// which follow its birth and its random, and is flown from there to the present. So any time costs the same.
#pragma once

#include "world/pose.h"

namespace ageview::world {

/// The frame time that the engine's streaks are taken to have.
constexpr float kStreakSeconds = 1.0F / 30;

struct Particle {
    vec3 position{0};
    vec3 velocity{0};
    vec3 orientation{0};
    vec2 halfSize{0};
    vec4 color{1};
    std::uint32_t tile = 0;
};

/// The particles that are alive in a pose whose objects are in place.
std::vector<Particle> particlesOf(const Emitter& emitter, const Pose& pose, const Viewpoint& viewpoint);

/// A quad for each, in world space.
Mesh particleMesh(const Emitter& emitter, const std::vector<Particle>& particles, const Pose& pose,
                  const Viewpoint& viewpoint);

} // namespace ageview::world
