#include "author/behaviour.h"
#include "support/test_age.h"
#include "world/effects/particles.h"

namespace ageview::test {
namespace {

using namespace author;

struct Particles : testing::Test {
    TestAge age;
    Key source = age.main.object("Source");
    format::ParticleSystem system{
        .material = age.paint(vec3(1)),
        .emitters = {{{.life = vec2(2), .rate = 10, .sources = {{}}, .speed = vec2(4)}, 1000}}};
    format::ParticleGenerator& generator = system.emitters[0].generator;
    std::optional<scene::Scene> built;

    /// The youngest comes first.
    std::vector<world::Particle> at(double seconds, const vec3& eye = vec3(0)) {
        if (!built) {
            addParticles(age.main, source, system);
            built = age.scene();
        }
        world::Pose pose(*built);
        pose.update(pose.appearance(), {}, seconds, {.eye = eye});
        return particlesOf(built->emitters.at(0), pose, {.eye = eye});
    }

    Box boundsAt(double seconds, const vec3& eye = vec3(0)) {
        Box bounds;
        for (const world::Particle& particle : at(seconds, eye)) {
            bounds.add(particle.position);
        }
        return bounds;
    }
};

TEST_F(Particles, AsManyAreAliveAfterAnHourAsAfterOneLife) {
    EXPECT_EQ(at(1.05).size(), 10U);
    EXPECT_EQ(at(2.05).size(), 20U);
    EXPECT_EQ(at(3600.05).size(), 20U);
}

TEST_F(Particles, FlyUnderAccelerationAndDrag) {
    system.acceleration = {0, 0, -2};
    system.drag = -0.5F;
    system.opacity = scalarKeys(10, {100, 0});
    // After 1 s: -4 t + 16 (1 - e^(-t/2)).
    EXPECT_THAT(at(1.1).back().position, isNear(vec3(0, 0, 2.2955F), 1e-3));
    EXPECT_NEAR(at(1.1).back().color.a, 0.5, 1e-3);
}

TEST_F(Particles, StayWhereAMovingEmitterLeftThem) {
    generator.speed = vec2(0);
    animate(age.main, source,
            {.tracks = {{.controller = triple(pointKeys(10, {vec3(0), {10, 0, 0}}))}}, .clock = looping(10)});
    EXPECT_NEAR(boundsAt(5.05).min.x, 3.1, 1e-3);
    EXPECT_NEAR(boundsAt(5.05).max.x, 5, 1e-3);
}

TEST_F(Particles, AnAnimationRaisesARateOfZero) {
    generator.rate = 0;
    animate(age.main, source,
            {.tracks = {{Class::plParticlePPSApplicator, "", scalarKeys(9, {0, 0, 50, 50})}}, .clock = looping(9)});
    EXPECT_EQ(at(2.5).size(), 0U);
    EXPECT_EQ(at(8.51).size(), 100U);
}

TEST_F(Particles, NeverOutnumberTheEmittersLimit) {
    generator.rate = 1e9F;
    system.emitters[0].maxParticles = 50;
    EXPECT_THAT(at(77).size(), testing::AllOf(testing::Ge(49U), testing::Le(50U)));
}

TEST_F(Particles, WindBlowsThemAndAnObstacleKillsThem) {
    const Key lid = age.main.object("Lid", translation({0, 0, 5}));
    age.main.addInterface(lid, Class::plBoundInterface, format::BoundInterface{.volume = {.planes = {{0, 0, -1, 0}}}});
    system.effects = {age.main.add(Class::plParticleUniformWind, "Wind", format::ParticleWind{2, 1, {1, 0, 0}}),
                      age.main.add(Class::plParticleCollisionEffectDie, "Die", format::ParticleCollision{lid})};
    EXPECT_THAT(boundsAt(10.01).max, isNear(vec3(1.21F * 1.21F, 0, 4 * 1.21F), 1e-2));
}

TEST_F(Particles, AFadeVolumeKeepsThemAroundTheViewer) {
    system.effects = {age.main.add(Class::plParticleFadeVolumeEffect, "Rain", format::ParticleFadeVolume{10})};
    EXPECT_LT(boundsAt(5, {500, 500, 500}).distanceTo({500, 510, 500}), 18);
}

} // namespace
} // namespace ageview::test
