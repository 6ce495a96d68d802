#include "author/behaviour.h"
#include "scene/animation/curves.h"
#include "scene/build/curves.h"
#include "support/animated_age.h"
#include "support/test_age.h"
#include "support/visit.h"
#include "world/pose.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::FloatNear;

world::Pose poseOf(const scene::Scene& scene, double seconds, const vec3& eye = vec3(0)) {
    return Visit(scene).at(seconds).pose(eye);
}

float timeOn(const scene::Clock& clock, double seconds) {
    return world::ClockRun(clock).timeAt(seconds);
}

vec3 placeOf(const world::Pose& pose, const char* name) {
    return translationOf(pose.objects[pose.scene().findObject(name)]);
}

scene::Curve evaluable(const format::Controller& controller) {
    return scene::curveOf(controller, Game::Moul);
}

Motion sliding(const vec3& from, const vec3& to) {
    return {.controller = triple(pointKeys(4, {from, to}))};
}

TEST(Curves, BezierTangentsAreInValuePerTickAndBothAreAdded) {
    // A straight line of slope 3 a second has tangents of 3 / 4800.
    scene::Curve line = evaluable(scalarKeys(2, {0, 6}));
    for (scene::KeyFrame& key : line.keys) {
        key = {key.seconds, key.value, {}, true, vec3(-3.0F / 4800), vec3(3.0F / 4800)};
    }
    EXPECT_NEAR(scene::scalarAt(line, 0.5F, 0), 1.5, 1e-4);
    line.keys[0].out = line.keys[1].in = vec3(0);
    EXPECT_NEAR(scene::scalarAt(line, 0.5F, 0), 6 * 0.15625, 1e-4);
    EXPECT_EQ(scene::scalarAt(line, 99, 0), 6);
}

TEST(Curves, EulerAnglesTurnAboutXFirst) {
    const format::Controller angles = triple({}, triple(scalarKeys(0, {kPi / 2}), {}, scalarKeys(0, {kPi / 2})));
    EXPECT_THAT(transformPoint(scene::transformAt(evaluable(angles), 0, {{5, 0, 0}}), kUp),
                isNear(vec3(6, 0, 0), 1e-5));
}

TEST(Curves, ATextureTurnsBetweenMatrixKeysWithoutShrinking) {
    const mat4 halfway = scene::matrixAt(evaluable(matrixKeys(1, {mat4(1), rotation(kPi / 2, kUp)})), 0.5F, mat4(0));
    EXPECT_THAT(vec3(halfway[0]), isNear(vec3(0.7071F, 0.7071F, 0), 1e-3));
}

TEST(Clock, LeadsInOnceThenLoops) {
    scene::Clock clock{.running = true, .loops = true, .end = 8, .loopBegin = 2, .loopEnd = 6};
    EXPECT_EQ(timeOn(clock, 1), 1);
    EXPECT_EQ(timeOn(clock, 9), 5);
    EXPECT_EQ(timeOn(clock, 4e8 + 9), 5);
    clock.easeIn = {2};
    clock.easesAtLoad = true;
    EXPECT_EQ(timeOn(clock, 1), 0.25F);
    EXPECT_EQ(timeOn(clock, 9), 4);
}

TEST(Clock, StopsAtItsBoundUnlessItLoops) {
    EXPECT_EQ(timeOn({.running = true, .end = 8}, 99), 8);
    EXPECT_EQ(timeOn({.running = true, .loops = true, .end = 8, .loopBegin = 3, .loopEnd = 3}, 99), 8);
    EXPECT_EQ(timeOn({.running = true, .loops = true, .initial = 7, .end = 8, .loopEnd = 6}, 99), 8);
    EXPECT_EQ(timeOn({.running = true, .loops = true, .end = 8, .loopEnd = 8, .speed = -2}, 1), 6);
    EXPECT_FALSE(world::ClockRun({.running = true, .end = 8}).runsAt(9));
    EXPECT_TRUE(world::ClockRun({.running = true, .end = 8}).runsAt(0));
}

TEST(Animation, TheLastThatStartsByItselfDominatesAndChildrenFollow) {
    TestAge age;
    const Key lift = age.main.object("Lift");
    age.main.object("Rider", translation(kUp), lift);
    animate(age.main, lift, {"a", {sliding({1, 0, 0}, {1, 4, 0})}, looping(4)});
    animate(age.main, lift, {"b", {sliding({2, 0, 0}, {2, 4, 0})}, looping(4)});
    animate(age.main, lift, {"c", {sliding({3, 0, 0}, {3, 4, 0})}, stopped(4)});
    const scene::Scene scene = age.scene();
    EXPECT_THAT(placeOf(poseOf(scene, 1), "Rider"), isNear(vec3(2, 1, 1), 1e-5));
    EXPECT_THAT(Visit(scene, {{10, action::Play{.animation = {"c"}, .backwards = true}}}).at(12).placeOf("Rider"),
                isNear(vec3(3, 2, 1), 1e-5));
}

TEST(Animation, TracksBindOnlyBeneathTheirMaster) {
    TestAge age;
    const Key master = age.main.object("Master");
    age.main.addModifier(age.main.object("Stranger"), Class::plAGModifier, format::AnimationTarget{"arm"});
    age.main.addModifier(age.main.object("Child", mat4(1), master), Class::plAGModifier,
                         format::AnimationTarget{"ARM"});
    animate(age.main, master, {.tracks = {{.target = "Arm", .rest = {{7, 0, 0}}}}});
    const scene::Scene scene = age.scene();
    EXPECT_EQ(placeOf(poseOf(scene, 0), "Child").x, 7);
    EXPECT_EQ(placeOf(poseOf(scene, 0), "Stranger").x, 0);
    EXPECT_FALSE(poseOf(scene, 0).changesWithTime());
}

TEST(Animation, TheTimeOfDayRunsThroughTheAgesDayLength) {
    TestAge age;
    animate(age.main, age.main.object("Sun"),
            {.tracks = {sliding({}, {4, 0, 0})}, .clock = stopped(4), .variable = "ageTimeOfDay"});
    scene::Scene scene = age.scene();
    scene.description.dayLengthHours = 2;
    EXPECT_THAT(placeOf(poseOf(scene, 1800), "Sun").x, FloatNear(1, 1e-4F));
    EXPECT_THAT(Visit(scene, {}, {.variables = {{"ageTimeOfDay", 0.75}}}).at(5400).placeOf("Sun").x,
                FloatNear(2, 1e-4F));
}

TEST(Animation, LightApplicatorsConvertTheirUnits) {
    TestAge age;
    const Key spot =
        age.main.get<format::Light>(age.main.light("Spot", Class::plSpotLightInfo, mat4(1), {})).base.owner;
    animate(age.main, spot,
            {.tracks = {{Class::plSpotOuterApplicator, "", scalarKeys(2, {0, 180})}}, .clock = looping(2)});
    const scene::Scene scene = age.scene();
    EXPECT_NEAR(poseOf(scene, 1).lights.begin()->values.outerRadians, kPi / 4, 1e-5);
}

TEST(Animation, APathFollowerIsAtThePointNearestToTheViewer) {
    const scene::Scene scene = sceneOf(animatedAge(Game::Pots));
    EXPECT_THAT(placeOf(poseOf(scene, 0, {17, -30, 5}), "Murmur"), isNear(vec3(17, 9, 0), 1e-2));
    EXPECT_THAT(placeOf(poseOf(scene, 0, {99, 0, 0}), "Murmur"), isNear(vec3(50, 9, 0), 1e-2));
}

TEST(Fades, AGlareShowsOnlyWhileNothingOpaqueIsInFront) {
    TestAge age;
    age.card("Wall", {0, 10, 0}, age.paint(vec3(1)));
    age.main.addModifier(
        age.card("Glare", {0, 20, 0}, age.paint(vec3(1), {.blend = format::blend::kAlpha}), 2, kBlended),
        Class::plFadeOpacityMod, format::GlareFade());
    const scene::Scene scene = age.scene();
    EXPECT_EQ(poseOf(scene, 0).spans[spanNamed(scene, "Glare")].fade, 0);
    EXPECT_EQ(poseOf(scene, 0, {15, 0, 0}).spans[spanNamed(scene, "Glare")].fade, 1);
}

TEST(Fades, AWallThatMovesHidesAGlareWhileItIsInFront) {
    TestAge age;
    animate(age.main, age.card("Wall", {}, age.paint(vec3(1))),
            {.tracks = {{.controller = triple(pointKeys(2, {{0, 10, 0}, {40, 10, 0}}))}}, .clock = looping(2)});
    age.main.addModifier(
        age.card("Glare", {0, 20, 0}, age.paint(vec3(1), {.blend = format::blend::kAlpha}), 2, kBlended),
        Class::plFadeOpacityMod, format::GlareFade());
    const scene::Scene scene = age.scene();
    EXPECT_EQ(poseOf(scene, 0).spans[spanNamed(scene, "Glare")].fade, 0);
    EXPECT_EQ(poseOf(scene, 1).spans[spanNamed(scene, "Glare")].fade, 1);
}

TEST(Variables, HidingAnObjectTakesItsLightButNotItsChildren) {
    TestAge age;
    const Key lamp = age.card("Lamp", {}, age.paint(vec3(1)));
    age.main.addInterface(lamp, Class::plOmniLightInfo, format::Light());
    age.main.addMesh(age.main.object("Child", mat4(1), lamp), card(vec2(1)), age.paint(vec3(1)));
    showIf(age.main, lamp, " lamp On");
    const scene::Scene scene = age.scene();
    const world::Pose missing = poseOf(scene, 0);
    EXPECT_EQ(missing.spans[spanNamed(scene, "Lamp")].absence, scene::Absence::Switched);
    EXPECT_EQ(missing.spans[spanNamed(scene, "Child")].absence, scene::Absence::None);
    EXPECT_FALSE(missing.lights.begin()->enabled);
    EXPECT_EQ(scene.variables.begin()->name, "lampOn");
    EXPECT_TRUE(Visit(scene, {}, {.variables = {{"lampOn", 1}}}).pose().lights.begin()->enabled);
}

TEST(Variables, EachStockScriptHasItsOwnRule) {
    const auto shown = [](const format::Script& script, std::optional<double> value) {
        TestAge age(Game::Eoa);
        age.main.addModifier(age.card("Thing", {}, age.paint(vec3(1))), Class::plPythonFileMod, script);
        return Visit(age.scene(), {}, {.variables = value ? scene::NamedValues{{"v", *value}} : scene::NamedValues()})
            .shows("Thing");
    };
    const std::vector<format::ScriptParameter> listed{textParameter(1, "v"), textParameter(2, "1, 3")};
    EXPECT_EQ(shown({"xAgeSDLIntShowHide", listed}, 3), true);
    EXPECT_EQ(shown({"xAgeSDLIntShowHide", listed}, {}), false);
    EXPECT_EQ(shown({"ercaSDLIntShowHide", listed}, 3), false);
    EXPECT_EQ(shown({"xGlobalSDLRespShowHide", listed}, {}), true) << "a missing variable leaves it alone";
    EXPECT_EQ(shown({"xGlobalSDLRespShowHide", listed}, 2), false);
    EXPECT_EQ(shown({"psnlYeeshaPageChanges", {integerParameter(1, 7), textParameter(2, "0")}}, {}), true);
}

TEST(Variables, ADottedPathLeadsThroughNestedDescriptions) {
    scene::StateDescriptions states;
    Problems problems;
    states.add(format::parseSdlFile("struct Age { version 1; Isle isle; int gate default=1; }"
                                    "struct Isle { version 1; int gate default=2; }"
                                    "struct Global { version 1; int mood default=3; }",
                                    "Age.sdl", problems));
    EXPECT_EQ(states.variable("age", "Age.isle.gate")->initial, 2);
    EXPECT_EQ(states.variable("age", "global.mood")->initial, 3);
    EXPECT_EQ(states.variable("age", "unknown.gate")->initial, 1);
    EXPECT_EQ(states.variable("age", "mood"), nullptr);
}

} // namespace
} // namespace ageview::test
