#include "author/behaviour.h"
#include "author/texture_encoder.h"
#include "base/random.h"
#include "export/gltf/space.h"
#include "support/animated_age.h"
#include "support/document.h"
#include "support/glb_file.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/sampler_age.h"

namespace ageview::test {
namespace {

using namespace author;
using nlohmann::json;
using testing::HasSubstr;

constexpr exports::Flavour kRelighting = exports::Flavour::Relighting;

Box boundsOfTriangles(const std::vector<Triangle>& triangles) {
    Box bounds;
    for (const Triangle& triangle : triangles) {
        std::ranges::for_each(triangle, [&](const vec3& corner) { bounds.add(corner); });
    }
    return bounds;
}

TEST(Gltf, IsInMetresWithYUpAndKeepsTheHierarchy) {
    const GlbFile gltf(sceneOf(samplerAge(Game::Moul)));
    const json crate = gltf.named("nodes", "Crate");
    EXPECT_THAT(vec3(vectorIn(crate, "translation")), isNear(0.3048F * vec3(-9, 2.5F, 0), 1e-5));
    EXPECT_NEAR(crate["rotation"][1], std::sin(0.25), 1e-5);
    EXPECT_EQ(gltf.at("nodes", crate["children"][0])["name"], "Lid");
    const json positions =
        gltf.at("accessors", gltf.named("meshes", "Floor")["primitives"][0]["attributes"]["POSITION"]);
    EXPECT_THAT(vec3(vectorIn(positions, "max")), isNear(0.3048F * vec3(30, 0, 30), 1e-3));
    EXPECT_FALSE(gltf.named("meshes", "Tufts").is_null());
    EXPECT_EQ(gltf.root["cameras"].size(), 1U);
    const int spot = gltf.named("nodes", "Spot (light)")["extensions"]["KHR_lights_punctual"]["light"];
    EXPECT_EQ(gltf.root["extensions"]["KHR_lights_punctual"]["lights"][spot]["type"], "spot");
}

TEST(Gltf, EveryNodeBelowTheAgeHasItsPageAndClass) {
    const GlbFile gltf(sceneOf(samplerAge(Game::Moul)));
    for (const json& node : gltf.root["nodes"]) {
        EXPECT_EQ(node.value("/extras/plasma/page"_json_pointer, ""), node["name"] == "Sampler" ? "" : "Yard") << node;
    }
    EXPECT_EQ(gltf.named("nodes", "Crate")["extras"]["plasma"]["class"], "plSceneObject");
    EXPECT_EQ(gltf.named("nodes", "Tufts")["extras"]["plasma"]["class"], "plClusterGroup");
    EXPECT_EQ(gltf.named("nodes", "Lamp (light)")["extras"]["plasma"]["class"], "plOmniLightInfo");
}

TEST(Gltf, BothFlavoursKeepEveryLayerInTheExtras) {
    for (const exports::Flavour flavour : {exports::Flavour::AsItLooks, kRelighting}) {
        const GlbFile gltf(sceneOf(samplerAge(Game::Moul)), {.flavour = flavour});
        EXPECT_EQ(gltf.named("materials", "Glass")["alphaMode"], "BLEND");
        EXPECT_EQ(gltf.named("materials", "Leaf")["alphaMode"], "MASK");
        const json plasma = gltf.named("materials", "Floor")["extras"]["plasma"];
        EXPECT_EQ(gltf.imageOf({{"index", plasma["layers"][0]["textures"][0]}})["name"], "Checker");
        EXPECT_EQ(plasma["piggybacks"][0]["uvw_source"], 1);
        EXPECT_EQ(gltf.imageOf({{"index", plasma["piggybacks"][0]["textures"][0]}})["name"], "Lightmap");
    }
}

TEST(Gltf, AsItLooksNothingTakesLight) {
    const GlbFile gltf(sceneOf(samplerAge(Game::Moul)));
    for (const json& material : gltf.root["materials"]) {
        EXPECT_TRUE(material.contains("/extensions/KHR_materials_unlit"_json_pointer)) << material["name"];
    }
}

TEST(Gltf, ForRelightingTheBakedLightIsKeptApart) {
    const GlbFile gltf(sceneOf(samplerAge(Game::Moul)), {.flavour = kRelighting});
    const json floor = gltf.named("materials", "Floor");
    EXPECT_FALSE(floor.contains("extensions"));
    EXPECT_EQ(gltf.imageOf(floor["pbrMetallicRoughness"]["baseColorTexture"])["name"], "Checker");
    EXPECT_EQ(gltf.imageOf(floor["occlusionTexture"])["name"], "Lightmap");
    EXPECT_EQ(floor["occlusionTexture"]["texCoord"], 1);
    EXPECT_TRUE(gltf.named("materials", "Dome").contains("extensions")) << "the sky gives light, and takes none";

    const json attributes = gltf.named("meshes", "Lid")["primitives"][0]["attributes"];
    EXPECT_THAT(gltf.values(attributes["COLOR_0"]), testing::Each(isNear(vec4(1), 1e-3)));
    EXPECT_LT(std::ranges::min(gltf.values(attributes["COLOR_1"]), {}, [](const vec4& c) { return c.r; }).r, 0.1);
}

TEST(Gltf, SeveralObjectsGoWithTheirChildrenAndNothingElse) {
    const scene::Scene scene = sceneOf(samplerAge(Game::Moul));
    const GlbFile gltf(scene, {{scene.findObject("Lid"), scene.findObject("Crate"), scene.findObject("Pane")}});
    std::vector<std::string> names;
    for (const json& mesh : gltf.root["meshes"]) {
        names.push_back(mesh["name"]);
    }
    EXPECT_THAT(names, testing::UnorderedElementsAre("Crate", "Lid", "Pane"));
}

TEST(Gltf, EachNamedAnimationIsAnActionOfItsOwn) {
    TestAge age;
    const Key lid = age.card("Lid", vec3(0), age.paint(vec3(1)));
    animate(age.main, lid, {"Rise", {{.controller = triple(pointKeys(2, {vec3(0), {0, 0, 10}}))}}, stopped(2)});
    animate(age.main, lid, {"Slide", {{.controller = triple(pointKeys(3, {vec3(0), {10, 0, 0}}))}}, stopped(3)});
    const GlbFile gltf(age.scene());
    ASSERT_EQ(gltf.root["animations"].size(), 2U);
    const json rise = gltf.named("animations", "Lid Rise")["samplers"][0];
    const json slide = gltf.named("animations", "Lid Slide")["samplers"][0];
    EXPECT_EQ(gltf.values(rise["input"]).back().x, 2);
    EXPECT_THAT(vec3(gltf.values(rise["output"]).back()), isNear(vec3(0, 3.048F, 0), 1e-4));
    EXPECT_THAT(vec3(gltf.values(slide["output"]).back()), isNear(vec3(3.048F, 0, 0), 1e-4));
}

TEST(Gltf, TheStateIsExportedAndNoFirstAnimationUndoesIt) {
    const TempFolder folder;
    const fs::path age = animatedAge(Game::Moul).write(folder / "dat");
    ASSERT_EQ(
        runAgeview({"export", age, "-o", folder / "a.glb", "--object", "Door", "--do", "0:play=open", "--time", "5"})
            .status,
        0);
    const GlbFile open(contentOf(folder / "a.glb"));
    EXPECT_NEAR(boundsOfTriangles(open.trianglesOf("Door")).center().z, 13, 1e-3);
    EXPECT_NEAR(open.values(open.root["animations"][0]["samplers"][0]["output"]).front().y, 13 * 0.3048, 1e-3);
    EXPECT_FALSE(open.named("animations", "Door open").is_null());

    for (const bool shown : {false, true}) {
        ASSERT_EQ(
            runAgeview({"export", age, "-o", folder / "a.glb", "--set", shown ? "gateShown=1" : "gateShown=0"}).status,
            0);
        EXPECT_EQ(GlbFile(contentOf(folder / "a.glb")).trianglesOf("Gate").empty(), !shown);
    }
}

TEST(Gltf, CollidersComeOnlyWhenAskedForAndFollowTheirObjects) {
    const scene::Scene scene = sceneOf(animatedAge(Game::Moul));
    EXPECT_TRUE(GlbFile(scene).trianglesOf("Door (collider)").empty());
    const GlbFile gltf(scene, {.colliders = true});
    const Box bounds = boundsOfTriangles(gltf.trianglesOf("Door (collider)"));
    EXPECT_THAT(bounds.min, isNear(vec3(-4, -0.5F, 0), 1e-3));
    EXPECT_THAT(bounds.max, isNear(vec3(4, 0.5F, 8), 1e-3));
    EXPECT_EQ(gltf.at("nodes", gltf.named("nodes", "Door")["children"][0])["name"], "Door (collider)");
    EXPECT_EQ(gltf.at("materials", gltf.named("meshes", "LadderFoot (collider)")["primitives"][0]["material"])["name"],
              "Region");
}

TEST(Gltf, WaterIsALevelGlossySurfaceAtItsHeight) {
    const GlbFile gltf(sceneOf(animatedAge(Game::Moul)));
    const Box bounds = boundsOfTriangles(gltf.trianglesOf("Pond"));
    EXPECT_THAT(bounds.min, isNear(vec3(-10, 4, 1), 1e-3));
    EXPECT_THAT(bounds.max, isNear(vec3(10, 24, 1), 1e-3));
    const json material = gltf.at("materials", gltf.named("meshes", "Pond")["primitives"][0]["material"]);
    EXPECT_LT(material["pbrMetallicRoughness"]["roughnessFactor"], 0.2);
    EXPECT_FALSE(material.contains("extensions"));
}

TEST(Gltf, FlatMirroredAndShearedTransformsAreExact) {
    Random random(1);
    const auto anyTurn = [&] {
        return rotation(random.within(kPi), glm::normalize(vec3{random.within(1), random.within(1), 0.3F}));
    };
    for (int scales = 0; scales < 27; ++scales) {
        const vec3 factors = vec3(scales % 3 - 1, scales / 3 % 3 - 1, scales / 9 - 1) *
                             vec3(2, 3, 0.5F); // NOLINT(bugprone-integer-division)
        for (const mat4& inner : {mat4(1), anyTurn()}) {
            const mat4 matrix = translation({1, 2, 3}) * anyTurn() * scaling(factors) * inner;
            mat4 product(1);
            for (const exports::Trs& trs : exports::exactTrs(matrix)) {
                product *= translation(trs.translation) * glm::mat4_cast(trs.rotation) * scaling(trs.scale);
            }
            EXPECT_THAT(transformPoint(product, {4, 5, 6}), isNear(transformPoint(matrix, {4, 5, 6}), 2e-3)) << scales;
        }
    }
}

TEST(Gltf, AMirroredCardKeepsItsPlaceAndItsFront) {
    TestAge age;
    age.main.addMesh(age.main.object("Card", scaling({-1, 1, 1})), card(vec2(2)).move({5, 0, 0}), age.paint({1, 0, 0}));
    EXPECT_THAT(GlbFile(age.scene()).colorAt({-5.1F, 0.3F}), isColor(255, 0, 0));
}

TEST(Gltf, EqualVerticesAreWeldedAndBlendedTrianglesKeepTheirOrder) {
    Model cards;
    const std::vector<float> depths{3, 1, 2, 1, 0, 3};
    for (const float depth : depths) {
        cards.add(card(vec2(2)).move({0, depth, 0}));
    }
    TestAge age;
    age.main.addMesh(age.main.object("Cards"), cards, age.paint(vec3(1), {.blend = format::blend::kAlpha}, 0.5F),
                     kBlended);
    const GlbFile gltf(age.scene());
    EXPECT_EQ(gltf.values(gltf.named("meshes", "Cards")["primitives"][0]["attributes"]["POSITION"]).size(), 16U);
    const std::vector<Triangle> triangles = gltf.trianglesOf("Cards");
    ASSERT_EQ(triangles.size(), 12U);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        EXPECT_NEAR(triangles[i][0].y, depths[i / 2], 1e-3);
    }
}

TEST(Gltf, CloudsGoOutInPiecesThatSortAsFarAway) {
    TestAge age;
    age.card("Wall", vec3(0), age.paint(vec3(1)));
    const Model dome = sphere(900, 8).invert();
    age.main.addMesh(age.main.object("Clouds"), dome, age.paint(vec3(1), {.blend = format::blend::kAlpha}, 0.5F),
                     kBlended);
    const GlbFile gltf(age.scene(), {}, {.sky = {{"Clouds", true}}});
    const std::vector<Triangle> triangles = gltf.trianglesOf("Clouds");
    EXPECT_EQ(triangles.size(), dome.indices.size() / 3);
    EXPECT_NEAR(glm::length(triangles.back()[0]), 900, 0.1);
    const json pieces = gltf.named("nodes", "Clouds").at("children");
    for (const json& piece : pieces) {
        EXPECT_GT(glm::length(vectorIn(gltf.at("nodes", piece), "translation")), 0.3048 * 600);
    }
}

TEST(Gltf, ProgressEndsAtTheWholeAndCanBeCancelled) {
    const scene::Scene scene = sceneOf(samplerAge(Game::Moul));
    Progress progress;
    exports::exportGlb(documentOf(scene).pose, {}, progress);
    EXPECT_EQ(progress.fraction(), 1);
    progress.cancel();
    EXPECT_THROW(exports::exportGlb(documentOf(scene).pose, {}, progress), Cancelled);
}

TEST(Gltf, TheCommandListsWhatEachMaterialLost) {
    TestAge age;
    const format::Layer rays{.flags = {.blend = format::blend::kAdd}};
    age.card("Rays", vec3(0), age.main.material("Sun\x1B[2Jrays", {rays}));
    age.card("Wall", {0, 1, 0}, age.main.material("Plaster", {{}}));
    const TempFolder folder;
    const std::string output = runAgeview({"export", age.write(folder / "dat"), "-o", folder / "a.glb"}).output;
    EXPECT_THAT(output, HasSubstr("Sun\\x1B[2Jrays: blends instead of adding\n"));
    EXPECT_THAT(output, testing::Not(HasSubstr("Plaster")));
}

} // namespace
} // namespace ageview::test
