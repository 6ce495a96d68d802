#include "world/effects/particles.h"

#include "base/random.h"
#include "scene/animation/curves.h"

namespace ageview::world {
namespace {

using format::Class;
using format::ParticleEmitter;
using format::ParticleGenerator;

/// A flight through wind or among obstacles is cut into at most this many steps.
constexpr float kFlightSteps = 24;

/// Moves under a constant acceleration and a drag of `damping` a second, exactly.
void coast(Particle& particle, const vec3& acceleration, float damping, float seconds) {
    if (damping * seconds < 1e-3F) {
        particle.position += (particle.velocity + acceleration * (seconds / 2)) * seconds;
        particle.velocity += acceleration * seconds;
        return;
    }
    const vec3 terminal = acceleration / damping;
    const float left = std::exp(-damping * seconds);
    particle.position += terminal * seconds + (particle.velocity - terminal) * ((1 - left) / damping);
    particle.velocity = terminal + (particle.velocity - terminal) * left;
}

float gustOf(const Emitter::Wind& blowing, const vec3& position, double seconds) {
    const format::ParticleWind& wind = *blowing.settings;
    const auto swell = [&](double radians) {
        return std::max(0.0F,
                        (static_cast<float>(std::cos(radians)) + wind.constancy) / std::max(1 + wind.constancy, 1e-3F));
    };
    if (!blowing.local) {
        return swell((wind.frequencyRange.x + wind.frequencyRange.y) / 2 * seconds);
    }
    const auto along = [&](int axis) {
        const double offset = position[axis] - blowing.direction[axis] * wind.gustSpeed * seconds;
        return swell(wind.gustScale[axis] > 0 ? offset / wind.gustScale[axis] : 0);
    };
    return along(0) * along(1);
}

/// Returns false if the particle dies.
bool collide(Particle& particle, const Emitter::Obstacle& obstacle, const mat4& worldToLocal) {
    const vec3 local = transformPoint(worldToLocal, particle.position);
    float depth = kInfinity;
    vec3 normal(0);
    for (const vec4& plane : obstacle.planes) {
        const vec3 outwards = glm::transpose(mat3(worldToLocal)) * vec3(plane);
        if (const float inside = (plane.w - glm::dot(vec3(plane), local)) / glm::length(outwards); inside < depth) {
            depth = inside;
            normal = unitOr(outwards, kUp);
        }
    }
    if (depth <= 0 || depth == kInfinity) {
        return true;
    }
    particle.position += normal * depth;
    const vec3 inwards = normal * std::min(glm::dot(particle.velocity, normal), 0.0F);
    particle.velocity =
        (1 - obstacle.settings->friction) * (particle.velocity - inwards) - obstacle.settings->bounce * inwards;
    return obstacle.type != Class::plParticleCollisionEffectDie;
}

void keepAroundViewpoint(Particle& particle, const format::ParticleFadeVolume& volume, const Viewpoint& viewpoint) {
    float share = 1;
    for (int axis = 0; axis < (volume.ignoresZ ? 2 : 3) && volume.length > 0; ++axis) {
        const float side = viewpoint.forward[axis] < 0 ? -volume.length : volume.length;
        const float ahead = viewpoint.allRound ? 0 : viewpoint.forward[axis] * volume.length;
        const float nearEdge = viewpoint.eye[axis] + ahead - side;
        const float place = glm::fract((particle.position[axis] - nearEdge) / (2 * side));
        particle.position[axis] = nearEdge + 2 * side * place;
        share = std::min(share, saturate(4 * (1 - place)));
    }
    particle.color.a *= share;
}

/// A flock depends on its past, so this only resembles one: each member settles into a wavering orbit of its own.
void joinFlock(Particle& particle, const format::ParticleFlock& flock, const vec3& goal, float age, Random& random) {
    const float radius = std::sqrt(std::max(flock.orbitDistanceSquared, 1.0F)) * random.between(0.4F, 1.2F);
    const float startAngle = random.within(kPi);
    const float turning = random.below(2) == 0 ? 1.0F : -1.0F;
    const float angle = startAngle + turning * age * flock.orbitSpeed / radius;
    const vec3 orbit(std::cos(angle), std::sin(angle), 0.3F * std::sin(angle * random.between(0.5F, 2)));
    particle.position =
        glm::mix(particle.position, goal + flock.offset + radius * orbit, glm::smoothstep(0.0F, 3.0F, age));
}

/// Works out the particles of one emitter at one time.
class Flight {
public:
    Flight(const Emitter& emitter, const Pose& pose, const Viewpoint& viewpoint)
        : emitter_(emitter), system_(*emitter.system), effects_(*emitter.effects),
          generator_(emitter.settings().generator), pose_(pose), viewpoint_(viewpoint),
          object_(pose.scene().spans[emitter.span].object), now_(pose.seconds()) {
        for (const Emitter::Obstacle& obstacle : effects_.obstacles) {
            worldToObstacles_.push_back(inverseOrIdentity(pose.objects[obstacle.object]));
        }
        // What animation does not explain of the object's place is taken to have always been so.
        if (pose.scene().objects[object_].moves && !effects_.followSystem) {
            offsetFromAnimation_ =
                pose.objects[object_] * inverseOrIdentity(pose.animator().localToWorld(object_, now_));
        }
    }

    std::vector<Particle> run() {
        if (generator_.oneTime()) {
            placeOneTimeParticles();
        } else if (!generator_.sources.empty()) {
            emit();
        }
        return std::move(particles_);
    }

private:
    /// Animations act on a system's first emitter.
    [[nodiscard]] const Driver* driver(Class applicator) const {
        return emitter_.index == 0 ? pose_.animator().driver(object_, applicator) : nullptr;
    }

    [[nodiscard]] float at(double seconds, Class applicator, float rest, float unit = 1) const {
        return pose_.animator().scalar(driver(applicator), seconds, rest, unit);
    }

    [[nodiscard]] float peak(Class applicator, float rest) const {
        const Driver* found = driver(applicator);
        if (!found || found->track->curve.keys.empty()) {
            return rest;
        }
        return std::ranges::max(found->track->curve.keys, {}, [](const auto& key) { return key.value.x; }).value.x;
    }

    [[nodiscard]] Random randomFor(std::uint64_t number) const { return Random(number * 8191 + emitter_.span.index); }

    [[nodiscard]] Particle newborn(const vec3& position, const vec3& direction, float scale, Random& random) const {
        const bool upright = (emitter_.settings().flags & ParticleEmitter::Upright) != 0;
        const std::size_t tiles = std::max<std::size_t>(std::size_t{system_.tiles.x} * system_.tiles.y, 1);
        return {position,
                vec3(0),
                upright ? vec3(0, -1, 0) : direction,
                generator_.halfSize * scale,
                emitter_.settings().color,
                static_cast<std::uint32_t>(random.below(tiles))};
    }

    void placeOneTimeParticles() {
        const mat4& toWorld = pose_.objects[object_];
        for (std::size_t i = 0; i < std::min(generator_.sources.size(), emitter_.maxParticles); ++i) {
            Random random = randomFor(i);
            const ParticleGenerator::Source& source = generator_.sources[i];
            const float scale = random.between(generator_.scale.x, generator_.scale.y);
            particles_.push_back(
                newborn(transformPoint(toWorld, source.position), mat3(toWorld) * source.direction, scale, random));
        }
    }

    /// Births are offered at a steady rate, and as many are taken up as the rate of that moment asks for.
    void emit() {
        const auto most = static_cast<double>(emitter_.maxParticles);
        const double longest = std::max(peak(Class::plParticleLifeMaxApplicator, generator_.life.y),
                                        peak(Class::plParticleLifeMinApplicator, generator_.life.x));
        const bool immortal = longest < 0;
        const double mean = (std::clamp<double>(generator_.life.x, 0, std::abs(longest)) + longest) / 2;
        const double wanted = peak(Class::plParticlePPSApplicator, generator_.rate);
        const double rate = std::min({wanted, immortal ? wanted : most / mean, 1e6});
        if (!(rate > 0)) {
            return;
        }
        const double start = -std::clamp(system_.preSimSeconds, 0.0F, 1e6F);
        const double emitting = std::min<double>(now_ - start, generator_.seconds < 0 ? kInfinity : generator_.seconds);
        const double last = std::floor(std::min(emitting * rate, immortal ? most : kInfinity));
        const double first = immortal ? 1 : std::max(std::ceil((now_ - start - longest) * rate), 1.0);
        for (auto number = static_cast<std::int64_t>(last);
             number >= static_cast<std::int64_t>(first) && particles_.size() < emitter_.maxParticles; --number) {
            const double birth = start + static_cast<double>(number) / rate;
            Random random = randomFor(number);
            if (random.unit() * rate < at(birth, Class::plParticlePPSApplicator, generator_.rate)) {
                follow(birth, random);
            }
        }
    }

    [[nodiscard]] float rolled(Random& random, double birth, vec2 range, Class least, Class most,
                               float unit = 1) const {
        return random.between(at(birth, least, range.x, unit), at(birth, most, range.y, unit));
    }

    void follow(double birth, Random& random) {
        const auto age = static_cast<float>(now_ - birth);
        const float life = rolled(random, birth, generator_.life, Class::plParticleLifeMinApplicator,
                                  Class::plParticleLifeMaxApplicator);
        if (life >= 0 && age >= life) {
            return;
        }
        const mat4 toWorld = offsetFromAnimation_
                                 ? *offsetFromAnimation_ * pose_.animator().localToWorld(object_, birth)
                                 : pose_.objects[object_];
        const ParticleGenerator::Source& source = generator_.sources[random.below(generator_.sources.size())];
        const float spread = at(birth, Class::plParticleAngleApplicator, generator_.spreadRadians, kPi / 180);
        const vec2 angles = source.pitchAndYaw + vec2{random.within(spread), random.within(spread)};
        const vec3 direction = mat3(toWorld) * vec3(-std::sin(angles.y) * std::cos(angles.x), std::sin(angles.x),
                                                    std::cos(angles.y) * std::cos(angles.x));
        const float scale = rolled(random, birth, generator_.scale, Class::plParticleScaleMinApplicator,
                                   Class::plParticleScaleMaxApplicator, 0.01F);

        Particle particle = newborn(transformPoint(toWorld, source.position), direction, scale, random);
        particle.velocity = direction * rolled(random, birth, generator_.speed, Class::plParticleVelMinApplicator,
                                               Class::plParticleVelMaxApplicator);
        if (!fly(particle, birth, life, random.between(1 / (1 + std::max(generator_.massRange, 0.0F)), 1))) {
            return;
        }
        if (life >= 0) {
            grow(particle, age / life, scale);
        }
        orient(particle, 2 * kPi * random.within(generator_.spinRange) * (life - age));
        if (effects_.flock) {
            joinFlock(particle, *effects_.flock, translationOf(pose_.objects[object_]), age, random);
        }
        if (effects_.fadeVolume) {
            keepAroundViewpoint(particle, *effects_.fadeVolume, viewpoint_);
        }
        if (isFinite(particle.position * particle.position)) {
            particles_.push_back(particle);
        }
    }

    /// Returns false if an obstacle kills it. An immortal one flies in one step, in the wind of its birth.
    bool fly(Particle& particle, double birth, float life, float inverseMass) const {
        const auto age = static_cast<float>(now_ - birth);
        const bool disturbed = life > 0 && !(effects_.winds.empty() && effects_.obstacles.empty());
        const float step = disturbed ? std::max(life / kFlightSteps, 0.05F) : age;
        for (int done = 0; static_cast<float>(done) * step < age; ++done) {
            const float flown = static_cast<float>(done) * step;
            vec3 acceleration = system_.acceleration;
            for (const Emitter::Wind& wind : effects_.winds) {
                acceleration += wind.direction * (wind.settings->strength * system_.windFactor * inverseMass *
                                                  gustOf(wind, particle.position, birth + flown));
            }
            coast(particle, acceleration, -system_.drag, std::min(step, age - flown));
            for (std::size_t i = 0; i < effects_.obstacles.size(); ++i) {
                if (!collide(particle, effects_.obstacles[i], worldToObstacles_[i])) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Each curve is stretched over the particle's life.
    void grow(Particle& particle, float share, float scale) const {
        const auto value = [&](const Curve& curve, float unit, float rest) {
            return curve.keys.empty() ? rest : unit * scalarAt(curve, share * curve.length(), 0);
        };
        const Curve& color =
            emitter_.settings().flags & ParticleEmitter::Emissive ? emitter_.curves->ambient : emitter_.curves->diffuse;
        particle.color = {pointAt(color, share * color.length(), particle.color),
                          value(emitter_.curves->opacity, 0.01F, particle.color.a)};
        particle.halfSize = {value(emitter_.curves->width, scale, particle.halfSize.x),
                             value(emitter_.curves->height, scale, particle.halfSize.y)};
    }

    void orient(Particle& particle, float spinRadians) const {
        if (emitter_.settings().flags &
            (ParticleEmitter::AlongVelocity | ParticleEmitter::Stretched | ParticleEmitter::Flowing)) {
            particle.orientation = particle.velocity * kStreakSeconds;
        } else if (generator_.spinRange != 0) {
            particle.orientation = {std::sin(spinRadians), -std::cos(spinRadians), 0};
        }
    }

    const Emitter& emitter_;
    const format::ParticleSystem& system_;
    const Emitter::Effects& effects_;
    const ParticleGenerator& generator_;
    const Pose& pose_;
    const Viewpoint& viewpoint_;
    ObjectId object_;
    double now_;
    std::optional<mat4> offsetFromAnimation_;
    std::vector<mat4> worldToObstacles_;
    std::vector<Particle> particles_;
};

} // namespace

std::vector<Particle> particlesOf(const Emitter& emitter, const Pose& pose, const Viewpoint& viewpoint) {
    return Flight(emitter, pose, viewpoint).run();
}

} // namespace ageview::world
