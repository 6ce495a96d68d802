#pragma once

#include "format/controllers.h"
#include "format/scene_objects.h"

namespace ageview::format {

/// plSimpleParticleGenerator, plOneTimeParticleGenerator. Pairs are a least and a greatest value.
struct ParticleGenerator {
    struct Source {
        vec3 position{0};
        vec2 pitchAndYaw{0};
        vec3 direction{0}; ///< Of a one-time particle.
    };

    bool oneTime = false; ///< One motionless, immortal particle at each source.
    float seconds = -1;   ///< How long it emits; negative: for ever.
    vec2 life{1};         ///< Negative: immortal.
    float rate = 0;
    std::vector<Source> sources;
    float spreadRadians = 0;
    vec2 speed{0};
    vec2 halfSize{1};
    vec2 scale{1};
    float massRange = 0;
    float spinRange = 0; ///< Turns a second.
};

struct ParticleEmitter {
    enum Flag : std::uint32_t {
        Emissive = 0x1,
        NormalUp = 0x10,
        NormalAcrossVelocity = 0x20,
        NormalFromCenter = 0x40,
        NormalToLight = 0x200,
        NeedsUpdate = 0x01000000,
        InReserve = 0x08000000,
        Upright = 0x10000000,
        AlongVelocity = 0x20000000,
        Stretched = 0x40000000,
        Flowing = 0x80000000,
    };

    ParticleGenerator generator;
    std::uint32_t maxParticles = 0;
    std::uint32_t flags = NeedsUpdate | Upright;
    vec4 color{1};
};

/// plParticleSystem. The controllers run over a particle's life.
struct ParticleSystem {
    Key material;
    Controller ambient;
    Controller diffuse;
    Controller opacity; ///< In percent.
    Controller width;
    Controller height;
    glm::uvec2 tiles{1};
    float preSimSeconds = 0;
    vec3 acceleration{0};
    float drag = 0; ///< Negative.
    float windFactor = 1;
    std::vector<ParticleEmitter> emitters;
    Keys effects; ///< Forces, effects and constraints, in that order.
    Keys lights;
};

/// plParticleUniformWind, plParticleLocalWind
struct ParticleWind {
    float strength = 0;
    float constancy = 0;
    vec3 direction{0};   ///< Of unit length: where the engine's swirling is centred.
    float frequency = 0; ///< Of a uniform wind's gusts, in radians a second.
    bool local = false;
    vec2 gustScale{0}; ///< Of a local wind, whose gusts drift at `gustSpeed`.
    float gustSpeed = 0;
};

/// plParticleFadeVolumeEffect: keeps rain or dust around the camera.
struct ParticleFadeVolume {
    float length = 0;
    bool ignoresZ = false;
};

/// plParticleCollisionEffectBeat, …Die, …Bounce
struct ParticleCollision {
    Key object; ///< It has a plBoundInterface.
    float bounce = 0;
    float friction = 0;
};

/// plParticleFlockEffect, as far as a flock with no history needs it.
struct ParticleFlock {
    vec3 offset{0};
    float orbitDistance = 0;
    float orbitSpeed = 0;
};

/// plBoundInterface: a convex volume. A point p is inside if xyz · p < w for every plane.
struct BoundInterface {
    Interface base;
    std::vector<vec4> planes;
};

ParticleSystem readParticleSystem(Reader& in);
ParticleWind readParticleWind(Reader& in, Class type);
ParticleFadeVolume readParticleFadeVolume(Reader& in);
ParticleCollision readParticleCollision(Reader& in, Class type);
ParticleFlock readParticleFlock(Reader& in);
BoundInterface readBoundInterface(Reader& in);

} // namespace ageview::format
