#include "format/records/detectors.h"
#include "format/records/ladders.h"
#include "format/records/physics.h"
#include "support/wired_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::ElementsAre;

struct Visitor : testing::Test {
    WiredAge age;
    PageBuilder& page = age.main;

    /// Its surface is 10 feet above the floor.
    Key addPool() {
        page.addModifier(addRegion(page, "Pool", {50, 0, 5}, {30, 30, 6}), Class::plSwimDetector,
                         format::RegionSensor());
        Key surface = page.object("Surface", translation({50, 0, 10}));
        Solid sheet = solid(ground(vec2(60)));
        sheet.sightMask = format::sight_mask::kSwimmingSurface;
        addCollider(page, surface, sheet);
        return surface;
    }
};

TEST_F(Visitor, FloatsFourFeetUnderTheSurfaceAndWadesOutOverAShore) {
    addPool();
    addCollider(page, page.object("Shore", translation({50, 10, 5})),
                solid(ground({60, 30}).transform(rotation(0.5F, {1, 0, 0}))));
    const scene::Scene scene = age.scene();
    Visit visit = standingAt(scene, {50, -5, 20});
    EXPECT_NEAR(visit.at(6).feet().z, 6, 0.05);
    EXPECT_TRUE(visit.walker().swimming());
    EXPECT_GT(visit.walk({0, 6}, 5).z, 8);
    EXPECT_FALSE(visit.walker().swimming());
}

TEST_F(Visitor, IsCarriedByAStraightCurrent) {
    const Key center = page.object("Center", translation({50, 0, 10}));
    page.addInterface(
        addPool(), Class::plSwimStraightCurrentRegion,
        format::SwimRegion{
            .nearDistance = -20, .nearSpeed = 2, .farDistance = -15, .farSpeed = 3, .currentObject = center});
    EXPECT_THAT(standingAt(age.scene(), {60, 0, 5.9F}).at(2).feet(), isNear(vec3(60, 6, 6), 0.1));
}

TEST_F(Visitor, IsCarriedRoundByACircularCurrent) {
    const Key center = page.object("Center", translation({50, 0, 10}));
    page.addInterface(addPool(), Class::plSwimCircularCurrentRegion,
                      format::SwimRegion{.swirl = 5 * kPi, .farDistance = 1, .currentObject = center});
    EXPECT_THAT(standingAt(age.scene(), {60, 0, 5.9F}).at(1).feet(), isNear(vec3(50, 10, 6), 0.3));
}

TEST_F(Visitor, IsSentFromAPanicRegionToTheLinkInPointLastUsed) {
    page.spawnPoint("Ledge", {9, 9, 0});
    page.addModifier(addRegion(page, "Panic", {300, 0, -20}, {9, 9, 0.01F}), Class::plPanicLinkRegion,
                     format::Detector());
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{0, action::Stand{{300, 0, 0}}}}, {"Ledge"});
    EXPECT_THAT(visit.at(1.6).feet(), isNear(vec3(9, 9, 0), 0.01));
}

TEST_F(Visitor, TurnsWithAPlatformAndStaysOnItThroughAJumpInItsSubworld) {
    const Key lift = page.object("Lift", translation({0, 0, 1}));
    addCollider(page, lift, solid(ground(vec2(12))));
    animate(page, lift, {.tracks = {turning(4, {0, 0, 1})}, .clock = looping(4)});
    page.addModifier(addRegion(page, "Aboard", {0, 0, 3}, vec3(7)), Class::plSubworldRegionDetector,
                     format::Detector{.subworld = lift});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{0, action::Stand{{4, 0, 1}}}, {0.1, action::Steer{.jumps = true}}, {0.2, action::Steer()}});
    EXPECT_THAT(visit.at(1).feet(), isNear(vec3(0, 4, 1), 0.05));
    EXPECT_NEAR(visit.walker().turnedRadians(), kPi / 2, 0.02);
}

TEST_F(Visitor, PassesAnExcludeRegionOnlyWhenReleasedOrAllowed) {
    age.excludeRegion("X", {0, 9, 3}, vec3(3), true);
    const scene::Scene scene = age.scene();
    EXPECT_LT(standingAt(scene, {}).walk({0, 6}, 3).y, 6);
    EXPECT_GT(standingAt(scene, {}).act(action::Exclude{{"X"}, false}).walk({0, 6}, 3).y, 15);
    EXPECT_GT(standingAt(scene, {}).act(action::Liberties{.passesExcludeRegions = true}).walk({0, 6}, 3).y, 15);
}

TEST_F(Visitor, IsNoticedByAFacingDetectorOnlyWhileFacingItsWay) {
    const Key region = addRegion(page, "Alcove", {0, 0, 2}, vec3(3));
    const Key logic = addRegionSensor(page, page.object("Logic"), {}, Crossing::Enter);
    page.addModifier(region, Class::plObjectInVolumeAndFacingDetector,
                     format::Detector{.receivers = {logic}, .tolerance = 0.9F});
    const scene::Scene scene = age.scene();
    Visit visit(scene, {{1, action::Steer{.facing = {0, -1}}}, {2, action::Steer{.facing = {1, 0}}}});
    EXPECT_THAT(visit.at(3).timesOf(Logged::Entered), ElementsAre(1));
    EXPECT_THAT(visit.timesOf(Logged::Left), ElementsAre(2));
}

struct Ladders : Visitor {
    Key foot = addRegion(page, "Foot", {0, 8.5F, 0}, vec3(1));
    Key head = addRegion(page, "Head", {0, 11.5F, 12}, vec3(1));

    void SetUp() override {
        addCollider(page, page.object("Tower", translation({0, 30, 6})), solid(box({10, 40, 12})));
    }
};

TEST_F(Ladders, OneThatWasExportedDisabledWaitsForAMessage) {
    const Key ladder = page.addModifier(foot, Class::plAvLadderMod, format::LadderEnd{.loops = 3, .enabled = false});
    page.addModifier(head, Class::plAvLadderMod, format::LadderEnd{.loops = 3, .leadsUp = false, .facing = {0, -1, 0}});
    addState(page, addResponder(page, "R"), {{enableMessage(ladder, format::EnableMessage::Enable)}});
    const scene::Scene scene = age.scene();
    EXPECT_NEAR(standingAt(scene, {}).walk({0, 6}, 6).z, 0, 0.01);
    EXPECT_NEAR(standingAt(scene, {}).act(action::Run{{"R"}}).walk({0, 6}, 6).z, 12, 0.01);
}

TEST_F(Ladders, AFourthRowThatIsNotTheIdentitysDoesNotMoveARegion) {
    page.addModifier(foot, Class::plAvLadderMod, format::LadderEnd{.loops = 3});
    page.get<format::CoordinateInterface>(page.get<format::SceneObject>(foot).coordinate).localToParent[3].w = 2;
    const Key mover = page.object("Mover"); // Its collider goes by its object's matrix only if that can move.
    page.get<format::CoordinateInterface>(page.get<format::SceneObject>(mover).coordinate).children = {foot};
    animate(page, mover, {.tracks = {turning(1, {})}, .clock = stopped(1)});
    EXPECT_NEAR(standingAt(age.scene(), {}).walk({0, 6}, 6).z, 12, 0.01);
}

TEST_F(Ladders, OneThatAScriptClimbsLeadsBetweenTheRegionsOfItsActivators) {
    age.script("clftTreeLadder",
               {keyParameter(1, addRegionSensor(page, foot, {}, Crossing::Enter)), textParameter(4, "up")});
    age.script("clftTreeLadder", {keyParameter(1, addRegionSensor(page, head, {}, Crossing::Enter))});
    const scene::Scene scene = age.scene();
    Visit visit = standingAt(scene, {});
    EXPECT_NEAR(visit.walk({0, 6}, 6).z, 12, 0.01);
    EXPECT_NEAR(visit.walk({0, -6}, 7).z, 0, 0.01);
}

TEST(UruColliders, AMasslessOneRidesItsSubworldAndIsReported) {
    WiredAge age(Game::Pots);
    PageBuilder& page = age.main;
    const Key lift = page.object("Lift", translation({0, 0, 1}));
    animate(page, lift,
            {.tracks = {{.controller = triple(pointKeys(2, {{0, 0, 1}, {0, 0, 11}}))}}, .clock = looping(2)});
    Solid floor = solid(ground(vec2(6)).move({0, 0, 1}));
    floor.hasMass = false;
    addCollider(page, page.object("LiftFloor"), floor);
    auto& physical = page.get<format::HavokPhysical>({.type = Class::plGenericPhysical, .name = "LiftFloor"});
    physical.subworld = page.addInterface(lift, Class::plHKSubWorld, format::Subworld());
    physical.noCollisions = true; // As on the Great Stair, where it changes nothing.
    const scene::Scene scene = age.scene();
    EXPECT_NEAR(standingAt(scene, {0, 0, 1}).at(1).feet().z, 6, 0.02);
    EXPECT_THAT(described(scene.problems), ElementsAre(testing::HasSubstr("1 collider in a subworld without mass")));
}

} // namespace
} // namespace ageview::test
