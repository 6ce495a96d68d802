#include "support/test_age.h"
#include "support/visit.h"
#include "world/pose.h"

namespace ageview::test {
namespace {

using namespace format;
using author::translation;

mat4 placed(const TestAge& age, const std::string& name, const vec3& eye) {
    const scene::Scene scene = age.scene();
    world::Pose pose(scene);
    pose.update(pose.appearance(), {}, 0, {eye});
    return pose.objects[scene.findObject(name)];
}

TEST(Placement, AnObjectsTransformReplacesItsSpansAndOtherwiseTheSpansStands) {
    TestAge age;
    age.icicleOf(age.card("Placed", {1, 0, 0}, age.paint(vec3(1)))).localToWorld = translation({50, 0, 0});
    age.main.addMesh(age.main.object("Bare", std::nullopt), author::card(vec2(1)), age.paint(vec3(1))).localToWorld =
        translation({7, 0, 0});
    const scene::Scene scene = age.scene();
    const world::Pose pose(scene);
    EXPECT_EQ(pose.spans[spanNamed(scene, "Placed")].bounds.center(), vec3(1, 0, 0));
    EXPECT_EQ(pose.spans[spanNamed(scene, "Bare")].bounds.center(), vec3(7, 0, 0));
}

TEST(Placement, ABillboardTurnsItsZAwayFromTheViewer) {
    for (const auto& [pivot, z] :
         {std::pair{ViewFaceModifier::PivotFace, vec3(-0.6F, -0.8F, 0)}, {ViewFaceModifier::PivotY, vec3(-1, 0, 0)}}) {
        TestAge age;
        age.main.addModifier(age.main.object("Board"), Class::plViewFaceModifier,
                             ViewFaceModifier{{pivot | ViewFaceModifier::FaceCamera}});
        EXPECT_THAT(placed(age, "Board", {3, 4, 0})[2], isNear(z, 1e-5));
    }
}

TEST(Placement, AFollowerCopiesTheChosenAxesAndCarriesItsChildren) {
    TestAge age;
    const Key follower = age.main.object("Follower", translation({1, 1, 1}));
    age.main.addModifier(follower, Class::plFollowMod, FollowModifier{.parts = 0x3});
    age.main.object("Child", translation({0, 0, 10}), follower);
    EXPECT_EQ(translationOf(placed(age, "Child", {30, 40, 50})), vec3(30, 40, 11));
}

bool isSky(const std::string& name, LayerFlags flags, float radius = 800, bool follows = false) {
    TestAge age;
    age.main.spawnPoint("LinkInPointDefault", {});
    age.card("Hut", {20, 20, 0}, age.paint(vec3(1)));
    age.main.addMesh(age.main.object("Sea"), author::ground(vec2(3000)),
                     age.paint(vec3(1), {.shade = shade::kReallyNoFog}));
    const Key shell = age.main.object(name);
    age.main.addMesh(shell, author::sphere(radius).invert(), age.paint(vec3(1), flags));
    if (follows) {
        age.main.addModifier(shell, Class::plFollowMod, FollowModifier());
    }
    const scene::Scene scene = age.scene();
    EXPECT_FALSE(scene.spans[spanNamed(scene, "Sea")].sky);
    return scene.spans[spanNamed(scene, name)].sky;
}

TEST(Sky, IsToldFromGeometryAndFlagsNotFromItsName) {
    EXPECT_TRUE(isSky("Sphere01", {.shade = shade::kReallyNoFog}));
    EXPECT_TRUE(isSky("Sphere01", {.shade = shade::kEmissive}));
    EXPECT_TRUE(isSky("Sphere01", {}, 800, true));
    EXPECT_FALSE(isSky("CaveShell", {}));
    EXPECT_FALSE(isSky("SkyLightDome", {.shade = shade::kReallyNoFog}, 15));
}

TEST(WindBones, SwayAsTheTipOfABladeOfGrass) {
    TestAge age(Game::Eoa);
    const Key bone = age.main.object("Bone", author::translation({0, 0, 3}));
    age.main.object("Leaf", author::translation({0, 0, 1}), bone);
    age.main.addModifier(bone, Class::plWindBoneMod, format::WindBone{{format::WindBone::Wave{{2, 1}, {1, 0}, 0.25F}}});
    const scene::Scene scene = age.scene();
    EXPECT_THAT(Visit(scene).at(1).placeOf("Leaf"), isNear(vec3(-2, -1, 4), 1e-3));
    EXPECT_THAT(Visit(scene).at(2).placeOf("Leaf"), isNear(vec3(0, 0, 4), 1e-3));
}

TEST(LinkingBubbles, ClearInsideAsTheEyeComesWithinTwoRadii) {
    TestAge age(Game::Eoa);
    const Key inner = age.paint(vec3(1));
    age.main.addModifier(age.card("Inside", vec3(0), inner, 10), Class::plBubbleShaderMod,
                         format::BubbleShader{.innerMaterial = inner});
    const scene::Scene scene = age.scene();
    for (const auto& [feet, fade] : {std::pair(11.0F, 1.0F), std::pair(7.5F, 0.5F), std::pair(4.0F, 0.0F)}) {
        EXPECT_NEAR(Visit(scene).pose({0, -feet, 0}).spans[spanNamed(scene, "Inside")].fade, fade, 1e-3);
    }
}

} // namespace
} // namespace ageview::test
