#include "world/effects/particles.h"

namespace ageview::world {
namespace {

using Flag = format::ParticleEmitter::Flag;

/// The engine keeps a streak 0.75 pixels wide, so that distant rain does not vanish. This is that at 720 lines.
constexpr float kLeastStreakRadians = 0.0014F;

std::array<vec3, 4> cornersOf(const Particle& particle, std::uint32_t flags, const Viewpoint& viewpoint) {
    const vec3& p = particle.position;
    const vec3& o = particle.orientation;
    const vec3 sight = unitOr(p - viewpoint.eye, viewpoint.forward);
    if (flags & (Flag::Stretched | Flag::Flowing)) {
        const bool flows = (flags & Flag::Stretched) == 0;
        const vec3 along = unitOr(o, kUp);
        const float width = particle.halfSize.x / (flows ? std::sqrt(1 + glm::length(particle.velocity)) : 1);
        const vec3 x =
            std::max(width, kLeastStreakRadians * glm::distance(p, viewpoint.eye)) * glm::cross(along, sight);
        const vec3 y = (flows ? -2.0F : -1.0F) * (glm::length(o) + particle.halfSize.y) * along;
        return {p + x + y, p - x + y, p - x, p + x};
    }
    const vec3 up = unitOr(flags & Flag::AlongVelocity ? o - glm::dot(o, sight) * sight
                                                       : mat3(viewpoint.right(), viewpoint.up, viewpoint.forward) * o,
                           viewpoint.up);
    const vec3 x = particle.halfSize.x * unitOr(glm::cross(up, sight), viewpoint.right());
    const vec3 y = particle.halfSize.y * up;
    return {p + x - y, p - x - y, p - x + y, p + x + y};
}

LightId strongestLight(const Pose& pose, const vec3& point) {
    LightId strongest;
    float greatest = 0;
    for (const LightId id : pose.lights.ids()) {
        if (const float strength = strengthAt(pose.scene().lights[id], pose.lights[id], point);
            strength > greatest && !pose.lights[id].idle()) {
            strongest = id;
            greatest = strength;
        }
    }
    return strongest;
}

} // namespace

Mesh particleMesh(const Emitter& emitter, const std::vector<Particle>& particles, const Pose& pose,
                  const Viewpoint& viewpoint) {
    const std::uint32_t flags = emitter.settings().flags;
    Box bounds;
    for (const Particle& particle : particles) {
        bounds.add(particle.position);
    }
    const LightId light =
        flags & Flag::NormalToLight && !particles.empty() ? strongestLight(pose, bounds.center()) : LightId();
    const auto normalOf = [&](const Particle& particle) {
        if (flags & (Flag::NormalUp | Flag::NormalAcrossVelocity)) {
            return flags & Flag::NormalUp ? kUp : glm::cross(glm::cross(particle.velocity, kUp), particle.velocity);
        }
        if (light) {
            return directionToLight(pose.scene().lights[light], pose.lights[light], particle.position);
        }
        return flags & Flag::NormalFromCenter ? particle.position - bounds.center() : viewpoint.eye - particle.position;
    };

    const glm::uvec2 tiles = glm::max(emitter.system->tiles, 1U);
    constexpr std::array<vec2, 4> kCornerUvs{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    Vertices vertices(4 * particles.size(), 1);
    Indices indices;
    indices.reserve(6 * particles.size());
    for (std::size_t first = 0; const Particle& particle : particles) {
        const std::array<vec3, 4> corners = cornersOf(particle, flags, viewpoint);
        const vec3 normal = unitOr(normalOf(particle), kUp);
        const glm::uvec2 tile(particle.tile % tiles.x, particle.tile / tiles.x);
        const Rgba color = isFinite(vec3(particle.color) + particle.color.a) ? toRgba(particle.color) : Rgba(0);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            vertices.positions[first + i] = corners[i];
            vertices.normals[first + i] = normal;
            vertices.colors[first + i] = color;
            vertices.uvws[first + i] = {(vec2(tile) + kCornerUvs[i]) / vec2(tiles), 1};
        }
        for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
            indices.push_back(static_cast<std::uint16_t>(first + corner));
        }
        first += corners.size();
    }
    return Mesh::whole(std::move(vertices), std::move(indices));
}

} // namespace ageview::world
