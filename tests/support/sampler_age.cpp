#include "support/sampler_age.h"

#include "author/texture_encoder.h"
#include "format/records/clusters.h"
#include "format/records/regions.h"
#include "format/records/render_targets.h"

namespace ageview::test {
namespace {

using namespace author;
using namespace format;

vec4 checker(vec2 uv) {
    return (uv.x < 0.5F) == (uv.y < 0.5F) ? vec4(0.9F, 0.8F, 0.6F, 1) : vec4(0.3F, 0.5F, 0.4F, 1);
}

vec4 disc(vec2 uv) {
    return {0.9F, 0.3F, 0.2F, glm::distance(uv, vec2(0.5F)) < 0.45F ? 1 : 0};
}

void addScenery(PageBuilder& page, PageBuilder& textures) {
    const Model dome = sphere(900, 8).invert().shade([](const vec3& position, const vec3&) {
        return vec4(0.5F - position.z / 2500, 0.6F - position.z / 2500, 0.9F, 1);
    });
    page.addMesh(page.object("Dome"), dome, page.material("Dome", {{.flags = {.shade = shade::kReallyNoFog}}}));

    const Layer tiles{.texture = textures.texture("Checker", paint({16, 16}, checker), Encoding::Dxt1)};
    const Layer lightmap{.texture = textures.texture("Lightmap",
                                                     paint({8, 8}, [](vec2 uv) { return vec4(vec3(0.2F + uv.x), 1); }),
                                                     Encoding::Jpeg),
                         .flags = {blend::kMult, clamp::kU | clamp::kV, 0, z::kNoZWrite, misc::kLightMap},
                         .uvwSource = 1};
    Model floor = ground(vec2(60), {2, 2});
    floor.addChannel([&](std::size_t i) { return floor.vertices.uvw(i, 0); }).scaleUvs(vec2(6));
    page.addMesh(page.object("Floor", std::nullopt), floor, page.material("Floor", {tiles}, {lightmap}));

    const Key crate = page.object("Crate", translation({-9, 0, 2.5F}) * rotation(0.5F, kUp));
    const Key wood =
        page.material("Crate", {tiles,
                                {.texture = textures.texture("Disc", paint({16, 16}, disc), Encoding::Dxt5),
                                 .flags = {.blend = blend::kAlpha, .z = z::kNoZWrite}}});
    const auto sunlit = [](const vec3&, const vec3& normal) {
        return vec4(vec3(0.6F + 0.4F * normal.z - 0.3F * normal.x), 1);
    };
    page.addMesh(crate, box(vec3(5)).shade(sunlit), wood);
    page.lastSpanOf(crate).fog =
        page.add(Class::plFogEnvironment, "Mist", FogEnvironment{{Fog::Kind::Exp, 0, 900, 1, vec3(1)}});
    page.addMesh(page.object("Lid", translation({0, 0, 3.5F}), crate), box(vec3(2)).shade(sunlit), wood);

    const Layer leaf{.texture = textures.texture("Leaf", paint({16, 16}, disc)),
                     .flags = {.blend = blend::kTest | blend::kAlphaTestHigh}};
    const Model tuft = card(vec2(2));
    page.add(Class::plClusterGroup, "Tufts",
             ClusterGroup{.vertices = tuft.vertices,
                          .indices = tuft.indices,
                          .material = page.material("Leaf", {leaf}),
                          .clusters = {{.instances = {translation({-3, -8, 1}), translation({3, -8, 1})}}}});
}

void addLitBall(PageBuilder& page) {
    const Key room = page.object("Room");
    const Key inside = page.addInterface(
        room, Class::plSoftVolumeSimple,
        SoftVolume{.softDistance = 5, .shape = {.type = Class::plSphereIsect, .sphere = {.radius = 80}}});
    const Key volume = page.addInterface(room, Class::plSoftVolumeUnion, SoftVolume{.parts = {inside}});
    const Key region =
        page.addInterface(room, Class::plVisRegion, VisRegion{{.properties = VisRegion::kReplaceNormal}, volume});
    page.light("Lamp", Class::plOmniLightInfo, translation({-4, -8, 9}),
               {.values = {.diffuse = {1, 0.7F, 0.3F}}, .softVolume = volume});
    const Key spot = page.light("Spot", Class::plSpotLightInfo, translation({0, 0, 20}),
                                {.values = {.diffuse = {0, 0.2F, 0.7F}, .innerRadians = 0.2F, .outerRadians = 0.4F}});

    const Key ball = page.object("Ball", translation({0, 0, 3}));
    Icicle& span = page.addMesh(ball, sphere(3, 6), page.material("Ball", {{.values = {.preshade = vec3(0.2F)}}}));
    span.props = span_prop::kRunTimeLight;
    page.lastSpanOf(ball).lights = {spot};
    page.drawInterface(ball).visRegions = {region};
}

void addOddities(PageBuilder& page, PageBuilder& textures, Game game) {
    const Key pane = page.object("Pane", translation({9, -3, 3.5F}));
    const Layer glass{.flags = {.blend = blend::kAlpha, .z = z::kNoZWrite},
                      .values = {.preshade = {0.2F, 0.8F, 1}, .opacity = 0.5F}};
    page.addMesh(pane, card(vec2(6)), page.material("Glass", {glass}), kBlended);

    const Key marker = page.object("Marker");
    page.addModifier(marker, Class::plViewFaceModifier, ViewFaceModifier());
    page.addModifier(marker, Class::plFollowMod, FollowModifier());
    textures.add(Class::plCubicEnvironmap, "Cube",
                 Bitmap{std::vector(6, encodeMipmap(paint({4, 4}, checker), Encoding::Dxt1))});
    page.add(Class::plDynamicTextMap, "Sign", TextMap{{2, 1}, true, {1, 2}});
    page.add(Class::plDynamicEnvMap, "Surroundings", DynamicMap{.target = {{16, 16}}, .position = {0, 0, 9}});
    if (!isClassic(game)) {
        page.add(Class::plDynamicCamMap, "Mirror", DynamicMap{.target = {{16, 16}}, .rootNode = pane});
    }
}

} // namespace

AgeBuilder samplerAge(Game game) {
    AgeBuilder age("Sampler", game);
    age.environment = {
        .yon = 300, .clearColor = {0.1F, 0.1F, 0.2F}, .fog = {Fog::Kind::Linear, 30, 200, 1, {0.5F, 0.6F, 0.9F}}};
    PageBuilder& textures = age.page("Textures");
    PageBuilder& page = age.page("Yard");
    page.spawnPoint("LinkInPointDefault", {0, -20, 0});
    addScenery(page, textures);
    addLitBall(page);
    addOddities(page, textures, game);
    return age;
}

} // namespace ageview::test
