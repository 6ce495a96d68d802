// What a scene holds of particles, water and fades.
#pragma once

#include "format/modifiers.h"
#include "format/particles.h"
#include "format/waves.h"
#include "scene/ids.h"

#include <variant>

namespace ageview::scene {

/// One emitter of a particle system, with the system's effects resolved.
struct Emitter {
    struct Obstacle {
        ObjectId object;
        std::vector<vec4> planes; ///< See format::BoundInterface.
        format::Class type;
        format::ParticleCollision settings;
    };

    struct Effects {
        std::vector<format::ParticleWind> winds;
        std::vector<Obstacle> obstacles;
        std::optional<format::ParticleFadeVolume> fadeVolume;
        std::optional<format::ParticleFlock> flock;
        bool followSystem = false;
    };

    SpanId span;
    std::shared_ptr<const format::ParticleSystem> system;
    std::shared_ptr<const Effects> effects;
    std::size_t index = 0;        ///< Among the system's emitters.
    std::size_t maxParticles = 0; ///< Within the limits.

    [[nodiscard]] const format::ParticleEmitter& settings() const { return system->emitters[index]; }
};

struct Water {
    Origin origin;
    format::WaveSet settings;
    ObjectId reference;
    TextureId environment; ///< Always a cube.
};

/// Fades an object's spans.
struct Fade {
    ObjectId object;
    std::variant<format::DistanceFade, format::GlareFade> rule;
};

} // namespace ageview::scene
