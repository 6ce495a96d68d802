// What a scene holds of particles, water and fades.
#pragma once

#include "format/records/decals.h"
#include "format/records/modifiers.h"
#include "format/records/particles.h"
#include "format/records/waves.h"
#include "scene/animation/curve.h"
#include "scene/ids.h"

#include <variant>

namespace ageview::scene {

/// One emitter of a particle system, with the system's effects resolved.
struct Emitter {
    struct Obstacle {
        ObjectId object;
        std::span<const vec4> planes; ///< See format::ConvexVolume.
        format::Class type;
        const format::ParticleCollision* settings;
    };

    struct Wind {
        const format::ParticleWind* settings;
        bool local;
        vec3 direction; ///< Of unit length: where the engine's swirling is centred.
    };

    /// These run over a particle's life.
    struct Curves {
        Curve ambient;
        Curve diffuse;
        Curve opacity; ///< In percent.
        Curve width;
        Curve height;
    };

    struct Effects {
        std::vector<Wind> winds;
        std::vector<Obstacle> obstacles;
        const format::ParticleFadeVolume* fadeVolume = nullptr;
        const format::ParticleFlock* flock = nullptr;
        bool followSystem = false;
    };

    SpanId span;
    const format::ParticleSystem* system = nullptr;
    std::shared_ptr<const Curves> curves;
    std::shared_ptr<const Effects> effects;
    std::size_t index = 0;        ///< Among the system's emitters.
    std::size_t maxParticles = 0; ///< Within the limits.

    [[nodiscard]] const format::ParticleEmitter& settings() const { return system->emitters[index]; }
};

struct Water {
    Origin origin;
    const format::WaveSet* settings = nullptr;
    ObjectId reference;
    TextureId environment; ///< Always a cube.
    TextureId bubbles;     ///< If it has a shore.
};

/// The rings that one ripple manager makes on water.
struct Rings {
    /// An object that leaves them.
    struct Source {
        ObjectId object;
        vec3 size{0}; ///< Width, length, height.
    };

    SpanId span; ///< Holds them all. If it has a wave set, they ride on that.
    const format::DecalManager* settings = nullptr;
    std::vector<SpanId> targets;
    std::vector<Source> sources;
    Box reach;                ///< The bounds of the targets at load.
    bool fadeByColor = false; ///< Otherwise by alpha.
};

/// Fades an object's spans.
struct Fade {
    ObjectId object;
    std::variant<const format::DistanceFade*, const format::GlareFade*> rule;
};

} // namespace ageview::scene
