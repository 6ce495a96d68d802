#include "format/particles.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

using Source = ParticleGenerator::Source;

vec2 readPair(Reader& in) {
    return {in.f32(), in.f32()};
}

ParticleGenerator readOneTimeGenerator(Reader& in) {
    const std::size_t count = in.u32();
    ParticleGenerator generator{
        .oneTime = true, .life = vec2(-1), .halfSize = readPair(in), .scale = readPair(in), .spinRange = in.f32()};
    generator.sources =
        in.list(count, 24, [](Reader& r) { return Source{.position = r.vec3(), .direction = r.vec3()}; });
    return generator;
}

ParticleGenerator readGenerator(Reader& in, bool extraWord) {
    const Class type = in.type();
    if (type == Class::None) {
        return {};
    }
    if (type == Class::plOneTimeParticleGenerator) {
        return readOneTimeGenerator(in);
    }
    if (type != Class::plSimpleParticleGenerator) {
        in.fail(fmt::format("a particle generator was expected, not a {}", nameOf(type)));
    }
    ParticleGenerator generator{.seconds = in.f32(),
                                .life = readPair(in),
                                .rate = in.f32(),
                                .sources = in.list(in.u32(), 20,
                                                   [](Reader& r) {
                                                       return Source{r.vec3(), readPair(r)};
                                                   }),
                                .spreadRadians = in.f32(),
                                .speed = readPair(in),
                                .halfSize = readPair(in),
                                .scale = readPair(in),
                                .massRange = in.f32(),
                                .spinRange = in.f32()};
    in.skip(extraWord ? 4 : 0);
    return generator;
}

ParticleEmitter readEmitter(Reader& in, bool extraWord) {
    if (const Class type = in.type(); type != Class::plParticleEmitter) {
        in.fail(fmt::format("a particle emitter was expected, not a {}", nameOf(type)));
    }
    ParticleGenerator generator = readGenerator(in, extraWord);
    in.skip(4); // span index
    return {std::move(generator), in.u32(), in.u32(), in.vec4()};
}

ParticleSystem readSystem(Reader& in, bool extraWord) {
    ParticleSystem system{in.key(),           readController(in), readController(in),  readController(in),
                          readController(in), readController(in), {in.u32(), in.u32()}};
    in.skip(8); // the most particles and emitters
    system.preSimSeconds = in.f32();
    system.acceleration = in.vec3();
    system.drag = in.f32();
    system.windFactor = in.f32();
    system.emitters = in.list(in.u32(), 32, [&](Reader& r) { return readEmitter(r, extraWord); });
    for (int list = 0; list < 3; ++list) {
        std::ranges::move(in.keys(), std::back_inserter(system.effects));
    }
    system.lights = in.keys();
    return system;
}

} // namespace

ParticleSystem readParticleSystem(Reader& in) {
    skipSynchedObject(in);
    if (in.game() != Game::Hex) {
        return readSystem(in, false);
    }
    // Only one source knows of the extra word in Hex Isle's generators.
    return readEitherWay(in, [](Reader& r, bool otherWay) { return readSystem(r, !otherWay); });
}

ParticleWind readParticleWind(Reader& in, Class type) {
    ParticleWind wind{.strength = in.f32(), .constancy = in.f32(), .local = type == Class::plParticleLocalWind};
    in.skip(4 + 1); // swirl, and whether that is level
    const vec3 reference = in.vec3();
    wind.direction = unitOr(unitOr(in.vec3(), vec3(0)) + reference, vec3(0));
    const vec3 gusts = in.vec3();
    if (wind.local) {
        wind.gustScale = gusts;
        wind.gustSpeed = in.f32();
    } else {
        wind.frequency = (gusts.x + gusts.y) / 2;
    }
    return wind;
}

ParticleFadeVolume readParticleFadeVolume(Reader& in) {
    return {in.f32(), in.boolean()};
}

ParticleCollision readParticleCollision(Reader& in, Class type) {
    const bool bounces = type == Class::plParticleCollisionEffectBounce;
    return {in.key(), bounces ? in.f32() : 0, bounces ? in.f32() : 0};
}

ParticleFlock readParticleFlock(Reader& in) {
    ParticleFlock flock{.offset = in.vec3()};
    in.skip(12 + 8); // the dissenters' goal, and the radii of aligning and repelling
    flock.orbitDistance = std::sqrt(std::max(in.f32(), 0.0F));
    in.skip(4 + 16); // chase distance, strengths
    flock.orbitSpeed = in.f32();
    in.skip(8); // chase speed, the most particles
    return flock;
}

BoundInterface readBoundInterface(Reader& in) {
    BoundInterface bound{readInterface(in)};
    if (in.type() == Class::plConvexVolume) {
        bound.planes = in.list(in.u32(), 16, [](Reader& r) { return r.vec4(); });
    }
    return bound;
}

} // namespace ageview::format
