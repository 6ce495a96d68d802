// The lanterns, and the beacon that an age variable lights.

#include "author/behaviour.h"
#include "author/demo/dusk.h"
#include "author/demo/fittings.h"
#include "author/demo/island.h"
#include "author/demo/layout.h"
#include "author/demo/noise.h"
#include "author/demo/shapes.h"

#include <fmt/format.h>

namespace ageview::author::demo {
namespace {

using namespace format;

constexpr float kFlickerSeconds = 4;
constexpr const char* kBeaconVariable = "beaconLit";

/// Wavers between this colour and `least` times it.
Controller flicker(const vec3& color, float least, std::uint64_t seed) {
    Random random(seed);
    std::vector<vec3> colors(30);
    std::ranges::generate(colors, [&] { return color * random.between(least, 1); });
    colors.push_back(colors.front());
    return pointKeys(kFlickerSeconds, colors);
}

Key flickering(Island& site, Key material, const vec3& color, float least, std::uint64_t seed) {
    animateLayer(site.page, material, 0, {.preshade = flicker(color, least, seed), .clock = looping(kFlickerSeconds)});
    return material;
}

/// Most of its light is baked. A run-time light adds the part that wavers.
void addFlame(Island& site, const vec3& position, std::uint64_t seed) {
    PageBuilder& page = site.page;
    const Key light = page.light(fmt::format("Lantern{}", seed), Class::plOmniLightInfo, translation(position),
                                 {.values = {.diffuse = 0.3F * kFlame, .attenuation = {1, 0, 0.06F}}});
    const Key object = page.get<Light>(light).base.owner;
    animate(page, object,
            {.tracks = {{Class::plLightDiffuseApplicator, "", flicker(0.3F * kFlame, 0.3F, seed)}},
             .clock = looping(kFlickerSeconds)});
    page.addMesh(object, lanternGlass(), flickering(site, page.material("LanternGlass", {{}}), vec3(1), 0.85F, seed));
    site.addHalo(object, 6.5F, flickering(site, site.glowMaterial("LanternHalo", kFlame), 0.8F * kFlame, 0.7F, seed));
    site.lamps.push_back({position, {5, 2.2F, 0.55F}, 20});
}

Model lanternFrame(float postFeet) {
    return lanternCage().add(
        turned({{0, -0.5F}, {0.45F, -0.5F}, {0.09F, -0.9F}, {0.1F, 0.3F - postFeet}, {0.3F, -postFeet}}, 6));
}

ParticleSystem rising(const Key& material, const ParticleGenerator& generator, const Key& wind) {
    return {.material = material,
            .preSimSeconds = generator.life.y,
            .emitters = {{generator, 200,
                          ParticleEmitter::NeedsUpdate | ParticleEmitter::Upright | ParticleEmitter::Emissive}},
            .forces = {wind}};
}

void addFire(Island& site, const vec3& hearth) {
    PageBuilder& page = site.page;
    Layer spark = site.glow;
    spark.flags.shade = shade::kEmissive;
    spark.values.ambient = vec4(1);
    const Key material = page.material("Fire", {spark});
    const Key wind =
        page.add(Class::plParticleUniformWind, "Breeze", ParticleWind{1.2F, 0.4F, {0.6F, -0.8F, 0}, vec2(1)});
    std::vector<ParticleGenerator::Source> coals;
    forSteps(9, [&](float share) { coals.push_back({0.8F * share * outwards(22 * share)}); });

    ParticleSystem flames = rising(material,
                                   {.life = {0.7F, 1.2F},
                                    .rate = 60,
                                    .sources = coals,
                                    .spreadRadians = 0.15F,
                                    .speed = {2, 4},
                                    .halfSize = {0.7F, 1.2F}},
                                   wind);
    flames.ambient = pointKeys(1, {{1, 0.55F, 0.16F}, {1, 0.3F, 0.04F}, {0.7F, 0.1F, 0.02F}});
    flames.opacity = scalarKeys(1, {0, 100, 80, 40, 0});
    ParticleSystem embers = rising(material,
                                   {.life = {2.5F, 5},
                                    .rate = 22,
                                    .sources = coals,
                                    .spreadRadians = 0.5F,
                                    .speed = {2, 5},
                                    .halfSize = vec2(0.14F)},
                                   wind);
    embers.ambient = pointKeys(1, {{1, 0.85F, 0.4F}, {1, 0.4F, 0.1F}});
    embers.opacity = scalarKeys(1, {100, 100, 100, 0});

    for (const auto& [name, system] : {std::pair("Flames", flames), {"Embers", embers}}) {
        const Key object = page.object(name, translation(hearth));
        addParticles(page, object, system);
        showIf(page, object, kBeaconVariable);
    }
    const vec3 color = kFlame * vec3(0.6F, 0.42F, 0.3F);
    const Key glow = flickering(site, site.glowMaterial("Firelight", color), color, 0.7F, 99);
    const Key pool = page.object("Firelight", translation(kBeacon + 0.05F * kUp));
    page.addMesh(pool, ground(vec2(2 * kBeaconRadius)), glow, kBlended);
    showIf(page, pool, kBeaconVariable);
    showIf(page, site.addHalo(page.object("Fire", translation(hearth + kUp)), 11, glow), kBeaconVariable);
}

} // namespace

void addLanterns(Island& site) {
    // Where each stands, and the height of its flame above that.
    std::vector<vec4> posts{{glm::mix(kJettyEnd, stairsAt(0), 0.5F) + vec3(3, -0.6F, 0), 6.5F},
                            {-5.2F, -18.4F, kFloorHeight, 7},
                            {5.2F, -18.4F, kFloorHeight, 7}};
    for (const float side : {-1.0F, 1.0F}) {
        for (const float share : {0.04F, 0.46F, 0.9F}) {
            posts.emplace_back(stairsAt(share) + vec3(side * (kStairWidth / 2 + 0.6F), 0, 2.2F), 3.2F);
        }
    }
    Model frames;
    for (std::uint64_t seed = 0; const vec4& post : posts) {
        const vec3 flame = vec3(post) + post.w * kUp;
        frames.add(lanternFrame(post.w).move(flame));
        addFlame(site, flame, ++seed);
    }
    site.place({"LanternPosts", frames, site.iron, false, false});
}

void addBeacon(Island& site) {
    site.age.variables.push_back({kBeaconVariable, StateVariable::Kind::Boolean, 1});
    site.place(
        {"BeaconFloor", turned({{0, 0}, {kBeaconRadius, 0}, {kBeaconRadius, -2}}, 48).move(kBeacon), site.paving});
    const Profile plinth{{0, 2.2F}, {1, 2.2F}, {0.8F, 1.8F}, {1, 0.5F}, {1.5F, 0.4F}, {1.5F, 0}};
    site.place({"BeaconPlinth", faceted(plinth, 8).move(kBeacon), site.stone});
    const Profile bowl{{0, 3}, {1.6F, 3.3F}, {1.8F, 3.3F}, {1.4F, 2.6F}, {0.5F, 2.2F}};
    site.place({"BeaconBowl", turned(bowl, 20).move(kBeacon), site.iron});
    addFire(site, kBeacon + 3.3F * kUp);
}

} // namespace ageview::author::demo
