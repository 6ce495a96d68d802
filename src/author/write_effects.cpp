#include "author/records.h"

namespace ageview::author {
namespace {

void writeGenerator(Writer& out, const format::ParticleGenerator& generator) {
    if (generator.oneTime) {
        out.type(Class::plOneTimeParticleGenerator);
        out.u32(generator.sources.size());
        out.vec4({generator.halfSize, generator.scale});
        out.f32(generator.spinRange);
        for (const format::ParticleGenerator::Source& source : generator.sources) {
            out.vec3(source.position);
            out.vec3(source.direction);
        }
        return;
    }
    out.type(Class::plSimpleParticleGenerator);
    out.vec4({generator.seconds, generator.life, generator.rate});
    out.u32(generator.sources.size());
    for (const format::ParticleGenerator::Source& source : generator.sources) {
        out.vec3(source.position);
        out.plain(source.pitchAndYaw);
    }
    out.vec3({generator.spreadRadians, generator.speed});
    out.vec4({generator.halfSize, generator.scale});
    out.plain(vec2(generator.massRange, generator.spinRange));
    out.zeros(out.game() == Game::Hex ? 4 : 0);
}

} // namespace

void write(Writer& out, const format::ParticleSystem& system, Class /*type*/) {
    out.synched();
    out.key(system.material);
    for (const auto* controller : {&system.ambient, &system.diffuse, &system.opacity, &system.width, &system.height}) {
        writeController(out, *controller);
    }
    out.plain(system.tiles);
    out.u32(system.emitters.empty() ? 0 : system.emitters.front().maxParticles);
    out.u32(system.emitters.size());
    out.vec4({system.preSimSeconds, system.acceleration});
    out.plain(vec2(system.drag, system.windFactor));
    out.u32(system.emitters.size());
    for (std::size_t index = 0; const format::ParticleEmitter& emitter : system.emitters) {
        out.type(Class::plParticleEmitter);
        writeGenerator(out, emitter.generator);
        out.plain(glm::uvec3(index++, emitter.maxParticles, emitter.flags));
        out.vec4(emitter.color);
    }
    out.keys(system.effects);
    out.zeros(8); // The reader joins the three lists.
    out.keys(system.lights);
}

void write(Writer& out, const format::ParticleWind& wind, Class /*type*/) {
    out.vec3({wind.strength, wind.constancy, 0});
    out.u8(1);
    out.vec3(wind.direction);
    out.vec3(wind.direction);
    wind.local ? out.vec4({wind.gustScale, 0, wind.gustSpeed}) : out.vec3({wind.frequency, wind.frequency, 0});
}

void write(Writer& out, const format::ParticleFadeVolume& volume, Class /*type*/) {
    out.f32(volume.length);
    out.u8(volume.ignoresZ);
}

void write(Writer& out, const format::ParticleCollision& collision, Class type) {
    out.key(collision.object);
    if (type == Class::plParticleCollisionEffectBounce) {
        out.plain(vec2(collision.bounce, collision.friction));
    }
}

void write(Writer& out, const format::ParticleFlock& flock, Class /*type*/) {
    out.vec3(flock.offset);
    out.zeros(20);
    out.f32(flock.orbitDistance * flock.orbitDistance);
    out.zeros(20);
    out.vec3({flock.orbitSpeed, flock.orbitSpeed, 0});
}

void write(Writer& out, const format::BoundInterface& bound, Class /*type*/) {
    writeInterface(out, bound.base);
    out.type(Class::plConvexVolume);
    out.array(bound.planes);
}

void write(Writer& out, const format::WaveSet& set, Class /*type*/) {
    out.modifier(set.reference ? format::WaveSet::kHasReference : 0);
    out.f32(set.swell.maxLength);
    for (const format::Waves& waves : {set.swell, set.ripples}) {
        out.plain(waves);
        out.zeros(out.game() == Game::Hex ? 4 : 0);
    }
    out.vec4({set.rippleScale, set.wind});
    out.vec4({set.noise, set.rippleFadeStart, set.rippleFadeEnd, set.height});
    out.plain(std::array{set.depthOffset, set.deep, set.shallow, set.depthFalloff});
    out.zeros(4 + 3 * 16 + 4 * 4 + 16); // the shore's foam, and the unused tint
    out.vec4(set.specularTint);
    out.vec4({set.environmentCenter, set.environmentRefresh});
    out.f32(set.environmentRadius);
    out.keys(set.shores);
    out.keys(set.decals);
    out.key(set.environment);
    if (set.reference) {
        out.key(set.reference);
    }
}

void write(Writer& out, const format::GrassShader& shader, Class /*type*/) {
    out.synched();
    out.key(shader.material);
    out.plain(shader.waves);
}

void write(Writer& out, const format::DistanceFade& fade, Class /*type*/) {
    out.modifier(0x2); // from the camera
    out.plain(fade);
}

void write(Writer& out, const format::GlareFade& fade, Class /*type*/) {
    out.modifier(fade.atCenter ? 0x2 : 0);
    out.plain(vec2(0.25F));
}

} // namespace ageview::author
