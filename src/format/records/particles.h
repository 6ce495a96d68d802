// Particle systems, and the forces, effects and constraints that they list.
#pragma once

#include "format/records/controllers.h"

namespace ageview::format {

/// plSimpleParticleGenerator, or plOneTimeParticleGenerator, which puts a motionless, immortal particle at each source.
/// Pairs are a least and a greatest value.
struct ParticleGenerator {
    static constexpr std::array kClasses{Class::plSimpleParticleGenerator, Class::plOneTimeParticleGenerator};
    struct Source {
        vec3 position{0};
        vec2 pitchAndYaw{0};
        vec3 direction{0}; ///< Of a one-time particle.
    };

    Class type = Class::plSimpleParticleGenerator;
    float seconds = -1; ///< How long it emits; negative: for ever.
    vec2 life{1};       ///< Negative: immortal.
    float rate = 0;
    std::vector<Source> sources;
    float spreadRadians = 0;
    vec2 speed{0};
    vec2 halfSize{1};
    vec2 scale{1};
    float massRange = 0;
    float spinRange = 0; ///< Turns a second.
    std::uint32_t unknown = 0;

    [[nodiscard]] bool oneTime() const { return type == Class::plOneTimeParticleGenerator; }
};

void layoutOneTimeGenerator(auto& ar, ParticleGenerator& generator) {
    const std::size_t count = ar.count(kU32, generator.sources);
    ar.field("half_size", generator.halfSize);
    ar.field("scale_range", generator.scale);
    ar.field("spin_range", generator.spinRange);
    ar.listOf("sources", generator.sources, count, [&](ParticleGenerator::Source& source) {
        ar.field("position", source.position);
        ar.field("direction", source.direction);
    });
}

void layout(auto& ar, ParticleGenerator& generator, bool hasUnknownWord) {
    if (ar.is(Class::plOneTimeParticleGenerator)) {
        return layoutOneTimeGenerator(ar, generator);
    }
    ar.field("seconds", generator.seconds);
    ar.field("life_range", generator.life);
    ar.field("rate", generator.rate);
    ar.list("sources", generator.sources, [&](ParticleGenerator::Source& source) {
        ar.field("position", source.position);
        ar.field("pitch_and_yaw", source.pitchAndYaw);
    });
    ar.field("spread_radians", generator.spreadRadians);
    ar.field("speed_range", generator.speed);
    ar.field("half_size", generator.halfSize);
    ar.field("scale_range", generator.scale);
    ar.field("mass_range", generator.massRange);
    ar.field("spin_range", generator.spinRange);
    if (hasUnknownWord) {
        ar.field("unknown", generator.unknown);
    }
}

/// plParticleEmitter
struct ParticleEmitter {
    static constexpr std::array kClasses{Class::plParticleEmitter};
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
    std::uint32_t span = 0;
    Class type = Class::plParticleEmitter;
};

void layout(auto& ar, ParticleEmitter& emitter, bool hasUnknownWord) {
    ar.embedded("generator", emitter.generator, ParticleGenerator::kClasses, hasUnknownWord);
    ar.field("span", emitter.span);
    ar.field("max_particles", emitter.maxParticles);
    ar.flags("flags", emitter.flags,
             "MatIsEmissive 4=NormalUp NormalVelUpVel NormalFromCenter 8=NormalViewFacing NormalNearestLight "
             "24=NeedsUpdate BorrowedGenerator OverrideLocalToWorld OnReserve OrientationUp OrientationVelocityBased "
             "OrientationVelocityStretch OrientationVelocityFlow");
    ar.color("color", emitter.color);
}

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
    Keys forces;
    Keys effects;
    Keys constraints;
    Keys lights;
    std::uint32_t maxParticles = 0;
    std::uint32_t maxEmitters = 0;
    bool shortGenerators = false; ///< Only one source knows of the last word in Hex Isle's generators.
    Synched synched;
};

void layout(auto& ar, ParticleSystem& system) {
    layout(ar, system.synched);
    ar.field("material", system.material);
    layoutController(ar, "ambient", system.ambient);
    layoutController(ar, "diffuse", system.diffuse);
    layoutController(ar, "opacity", system.opacity);
    layoutController(ar, "width", system.width);
    layoutController(ar, "height", system.height);
    ar.field("tiles", system.tiles);
    ar.field("max_particles", system.maxParticles);
    ar.field("max_emitters", system.maxEmitters);
    ar.field("pre_sim_seconds", system.preSimSeconds);
    ar.field("acceleration", system.acceleration);
    ar.field("drag", system.drag);
    ar.field("wind_factor", system.windFactor);
    ar.eitherIf(ar.hexIsle(), "short_generators", system, system.shortGenerators, [&] {
        ar.list("emitters", system.emitters, [&](ParticleEmitter& emitter) {
            ar.embedded(nullptr, emitter, ParticleEmitter::kClasses, ar.hexIsle() && !system.shortGenerators);
        });
        ar.list("forces", system.forces);
        ar.list("effects", system.effects);
        ar.list("constraints", system.constraints);
        ar.list("lights", system.lights);
    });
}

/// plParticleUniformWind, plParticleLocalWind
struct ParticleWind {
    float strength = 0;
    float constancy = 0;
    vec3 direction{0};
    vec2 frequencyRange{0}; ///< Of a uniform wind's gusts, in radians a second.
    float frequencyRate = 0;
    vec3 gustScale{0}; ///< Of a local wind, whose gusts drift at `gustSpeed`.
    float gustSpeed = 0;
    vec3 referenceDirection{0};
    float swirl = 0;
    Bool horizontal = true;
};

void layout(auto& ar, ParticleWind& wind) {
    ar.field("strength", wind.strength);
    ar.field("constancy", wind.constancy);
    ar.field("swirl", wind.swirl);
    ar.field("horizontal", wind.horizontal);
    ar.field("reference_direction", wind.referenceDirection);
    ar.field("direction", wind.direction);
    if (ar.is(Class::plParticleLocalWind)) {
        ar.field("gust_scale", wind.gustScale);
        ar.field("gust_speed", wind.gustSpeed);
    } else {
        ar.field("frequency_range", wind.frequencyRange);
        ar.field("frequency_rate", wind.frequencyRate);
    }
}

/// plParticleFadeVolumeEffect: keeps rain or dust around the camera.
struct ParticleFadeVolume {
    float length = 0;
    Bool ignoresZ;
};

void layout(auto& ar, ParticleFadeVolume& volume) {
    ar.field("length", volume.length);
    ar.field("ignores_z", volume.ignoresZ);
}

/// plParticleFadeOutEffect, whose behaviour no source gives.
struct ParticleFadeOut {
    vec2 unknown{0};
};

void layout(auto& ar, ParticleFadeOut& effect) {
    ar.field("unknown", effect.unknown);
}

/// plParticleCollisionEffectBeat, …Die, …Bounce
struct ParticleCollision {
    Key object; ///< It has a plBoundInterface.
    float bounce = 0;
    float friction = 0;
};

void layout(auto& ar, ParticleCollision& collision) {
    ar.field("object", collision.object);
    if (ar.is(Class::plParticleCollisionEffectBounce)) {
        ar.field("bounce", collision.bounce);
        ar.field("friction", collision.friction);
    }
}

/// plParticleFlockEffect
struct ParticleFlock {
    vec3 offset{0};
    vec3 dissenterTarget{0};
    float alignRadiusSquared = 0;
    float repelRadiusSquared = 0;
    float orbitDistanceSquared = 0;
    float chaseDistanceSquared = 0;
    float alignStrength = 0;
    float repelStrength = 0;
    float orbitStrength = 0;
    float chaseStrength = 0;
    float orbitSpeed = 0;
    float chaseSpeed = 0;
    float maxParticles = 0;
};

void layout(auto& ar, ParticleFlock& flock) {
    ar.field("offset", flock.offset);
    ar.field("dissenter_target", flock.dissenterTarget);
    ar.field("align_radius_squared", flock.alignRadiusSquared);
    ar.field("repel_radius_squared", flock.repelRadiusSquared);
    ar.field("orbit_distance_squared", flock.orbitDistanceSquared);
    ar.field("chase_distance_squared", flock.chaseDistanceSquared);
    ar.field("align_strength", flock.alignStrength);
    ar.field("repel_strength", flock.repelStrength);
    ar.field("orbit_strength", flock.orbitStrength);
    ar.field("chase_strength", flock.chaseStrength);
    ar.field("orbit_speed", flock.orbitSpeed);
    ar.field("chase_speed", flock.chaseSpeed);
    ar.field("max_particles", flock.maxParticles);
}

/// plConvexVolume. A point p is inside if xyz · p < w for every plane.
struct ConvexVolume {
    static constexpr std::array kClasses{Class::plConvexVolume};

    std::vector<vec4> planes;
    Class type = Class::plConvexVolume;
};

void layout(auto& ar, ConvexVolume& volume) {
    ar.list("planes", volume.planes);
}

/// plBoundInterface: what particles collide with.
struct BoundInterface {
    Interface base;
    ConvexVolume volume;
};

void layout(auto& ar, BoundInterface& bound) {
    layout(ar, bound.base);
    ar.embedded("volume", bound.volume, ConvexVolume::kClasses);
}

} // namespace ageview::format
