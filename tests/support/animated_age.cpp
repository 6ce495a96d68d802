#include "support/animated_age.h"

#include "author/behaviour.h"
#include "author/texture_encoder.h"
#include "format/records/ladders.h"
#include "format/records/waves.h"

namespace ageview::test {
namespace {

using namespace author;
using namespace format;

void addAnimations(PageBuilder& page, const Key& stone) {
    const Key door = page.object("Door", translation({0, 0, 4}));
    page.addMesh(door, box({8, 1, 8}), stone);
    addCollider(page, door, {.shape = Solid::Shape::Box, .halfSize = {4, 0.5F, 4}});
    animate(page, door, {"open", {{.controller = triple(pointKeys(2, {{0, 0, 4}, {0, 0, 13}}))}}, stopped(2)});

    const Key wheel = page.object("Wheel", translation({-12, 0, 5}));
    page.addMesh(wheel, box({5, 1, 1}), stone);
    animate(page, wheel, {.tracks = {turning(4, {-12, 0, 5})}, .clock = looping(4)});

    const Key dial = page.object("Dial", translation({-12, 0, 9}));
    animate(page, dial,
            {.tracks = {{.controller = triple({}, triple({}, {}, scalarKeys(1, {0, 2 * kPi})))}},
             .clock = stopped(1),
             .variable = "sunTimeOfDay"});

    const Key lamp = page.light("Lamp", Class::plOmniLightInfo, translation({0, -5, 9}), {});
    animate(
        page, page.get<Light>(lamp).base.owner,
        {.tracks = {{Class::plLightDiffuseApplicator, "", pointKeys(1, {vec3(1), vec3(0.5F)})}}, .clock = looping(1)});

    followPath(page, page.object("Murmur"), {{-50, 9, 0}, {50, 9, 0}});
}

void addParticleSystem(PageBuilder& page, const Key& glow) {
    const Key lid = page.object("Lid", translation({0, 0, 12}));
    page.addInterface(lid, Class::plBoundInterface, BoundInterface{.volume = {.planes = {{0, 0, -1, 0}}}});
    const ParticleGenerator sparks{
        .life = vec2(2), .rate = 20, .sources = {{}}, .spreadRadians = 0.3F, .speed = {3, 4}, .halfSize = vec2(0.3F)};
    const ParticleGenerator leaves{.type = Class::plOneTimeParticleGenerator,
                                   .sources = {{.position = {3, 0, 1}, .direction = kUp}}};
    addParticles(
        page, page.object("Sparks", translation({12, 0, 1})),
        {.material = glow,
         .opacity = scalarKeys(1, {100, 0}),
         .preSimSeconds = 2,
         .emitters = {{sparks, 100}, {leaves, 1}},
         .forces = {page.add(Class::plParticleUniformWind, "Breeze", ParticleWind{1, 1, {1, 0, 0}, vec2(1)})},
         .constraints = {page.add(Class::plParticleCollisionEffectBounce, "Lid", ParticleCollision{lid, 0.5F, 0.5F})}});
    page.add(Class::plParticleLocalWind, "Gusts", ParticleWind{.direction = kUp});
    page.add(Class::plParticleFadeVolumeEffect, "Rain", ParticleFadeVolume{10});
    page.add(Class::plParticleFlockEffect, "Flock", ParticleFlock{.orbitDistanceSquared = 4, .orbitSpeed = 1});
}

void addSurfaces(PageBuilder& page, const Key& texture, Game game) {
    const Key pond = page.object("Pond", translation({0, 14, 0.1F}));
    page.addMesh(pond, ground(vec2(20), {8, 8}), page.material("Pond", {{.values = {.runtime = {0, 0.1F, 0.2F}}}}),
                 kBlended);
    page.addModifier(pond, Class::plWaveSet7,
                     WaveSet{.swell = {8, 4, 0.05F, 0.5F, 0.5F},
                             .ripples = {2, 0.5F, 0.1F, 1, 1},
                             .rippleScale = 10,
                             .rippleFadeEnd = 200,
                             .height = 1,
                             .environmentCenter = {0, 14, 3},
                             .environmentRadius = 100});

    const Key reeds = page.material("Reeds", {{.texture = texture}});
    page.addMesh(page.object("Reeds", translation({8, -6, 1.5F})), card(vec2(3)), reeds);
    if (!isClassic(game)) {
        page.add(Class::plGrassShaderMod, "Reeds", GrassShader{reeds, {{{{1, 0, 0}, {0, 0, 0.25F}}}}});
    }

    const Key banner = page.material("Banner", {{.texture = texture, .flags = {.blend = blend::kAlpha}}});
    animateLayer(page, banner, 0, {.transform = matrixKeys(2, {mat4(1), translation({1, 0, 0})}), .clock = looping(2)});
    const Key sign = page.object("Banner", translation({-8, -6, 3}));
    page.addMesh(sign, card(vec2(3)), banner, kBlended);
    if (game != Game::Prime) {
        page.addModifier(sign, Class::plDistOpacityMod, DistanceFade{0, 0, 100, 200});
        page.addModifier(sign, Class::plFadeOpacityMod, GlareFade{{GlareFade::kAtCenter}});
    }
}

void addLadder(PageBuilder& page, const Key& stone, Game game) {
    const Key tower = page.object("Tower", translation({30, 10, 6}));
    page.addMesh(tower, box({10, 20, 12}), stone);
    addCollider(page, tower, solid(box({10, 20, 12})));
    const Key foot = page.object("LadderFoot", translation({30, -1.5F, 0}));
    const Key head = page.object("LadderHead", translation({30, 1.5F, 12}));
    if (isNew(game)) {
        page.addModifier(tower, Class::plLadderModifier, Ladder{head, foot});
        return;
    }
    for (const Key& end : {foot, head}) {
        addCollider(page, end, {.shape = Solid::Shape::Sphere, .halfSize = vec3(1), .role = Solid::Role::Detector});
        page.addModifier(end, Class::plAvLadderMod,
                         LadderEnd{.loops = 3, .leadsUp = end == foot, .facing = {0, end == foot ? 1 : -1, 0}});
    }
}

} // namespace

AgeBuilder animatedAge(Game game) {
    AgeBuilder age("Animated", game);
    age.environment.clearColor = {0.3F, 0.4F, 0.6F};
    age.variables = {{"gateShown", StateVariable::Kind::Boolean, 1}};
    const Key texture =
        age.page("Textures").texture("Stripes", paint({8, 8}, [](vec2 uv) { return vec4(uv.x, 0.6F, uv.y, 1); }));
    PageBuilder& page = age.page("Yard");
    page.spawnPoint("LinkInPointDefault", {0, -20, 0});
    const Key stone = page.material("Stone", {{.values = {.preshade = vec3(0.6F)}}});

    const Key floor = page.object("Floor");
    page.addMesh(floor, ground(vec2(120)), page.material("Floor", {{.values = {.preshade = vec3(0.3F)}}}));
    addCollider(page, floor, solid(ground(vec2(120))));
    const Key gate = page.object("Gate", translation({-30, 0, 4}));
    page.addMesh(gate, box({8, 1, 8}), stone);
    addCollider(page, gate, solid(box({8, 1, 8})));
    showIf(page, gate, "gateShown");

    std::vector<float> tone(200);
    for (std::size_t i = 0; i < tone.size(); ++i) {
        tone[i] = 0.5F * std::sin(2 * kPi * static_cast<float>(i) / 20);
    }
    addAmbience(page, page.object("Hum"), {.properties = Sound::Positional, .minDistance = 5, .maxDistance = 100}, tone,
                8000);

    addAnimations(page, stone);
    addParticleSystem(
        page,
        page.material("Glow", {{.flags = {.blend = blend::kAlpha, .shade = shade::kEmissive, .z = z::kNoZWrite}}}));
    addSurfaces(page, texture, game);
    addLadder(page, stone, game);
    return age;
}

} // namespace ageview::test
