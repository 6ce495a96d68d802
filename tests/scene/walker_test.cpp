#include "author/behaviour.h"
#include "base/dice.h"
#include "scene/collision/walker.h"
#include "support/exhibits.h"
#include "support/folders.h"
#include "support/lively_age.h"
#include "support/test_age.h"
#include "support/walk.h"

namespace ageview::test {
namespace {

using namespace author;

constexpr vec2 kNorth{0, scene::kWalkingSpeed};

struct QuirksWalks : testing::TestWithParam<Game> {};
INSTANTIATE_TEST_SUITE_P(, QuirksWalks, testing::Values(Game::Pots, Game::Moul, Game::Eoa),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

TEST_P(QuirksWalks, EndWhereTheyShouldAtAnyFrameRate) {
    struct Route {
        const char* name;
        vec3 start;
        Box goal; ///< Allows for any radius from 0.3 to 1.7, and for some loss of speed while climbing.
    };
    const scene::Scene quirks = sceneOf(quirksAge(GetParam()));
    for (const Route& route : {Route{"Floor", {0, 0, 0}, {{-0.5F, 16.5F, -0.3F}, {0.5F, 19, 0.4F}}},
                               Route{"Stairs", {-30, 2, 0}, {{-30.5F, 15.5F, 2.7F}, {-29.5F, 21, 3.4F}}},
                               Route{"Ramp", {-44, 2, 0}, {{-44.5F, 16, 3.7F}, {-43.5F, 21, 4.4F}}},
                               Route{"Barrier", {30, 2, 0}, {{29.5F, 10.3F, -0.3F}, {30.5F, 11.7F, 0.4F}}},
                               Route{"Detector", {44, 2, 0}, {{43.5F, 18.5F, -0.3F}, {44.5F, 21, 0.4F}}}}) {
        for (const int rate : {15, 60, 240}) {
            const vec3 end = Walk(quirks, route.start).go({0, 6}, 3, rate);
            EXPECT_EQ(route.goal.distanceTo(end), 0)
                << route.name << " at " << rate << " ends at " << end.x << ", " << end.y << ", " << end.z;
        }
    }
}

TEST(Walker, TenMinutesAtRandomNeverPassThroughAWallOrTheFloor) {
    // A closed room of thin walls with an acute corner, steps, a steep slope, a low beam and a ball.
    TestAge age;
    Model room = box({60, 60, 20}).move({0, 0, 10});
    room.add(card({70, 20}).transform(translation({24, 0, 10}) * rotation(1.35F, kUp)));
    room.add(ground({20, 20}).transform(translation({-20, 20, 4}) * rotation(1.1F, {1, 0, 0})));
    room.add(box({30, 1, 1}).move({-10, -8, 5})).add(sphere(4, 6).move({5, 15, 1}));
    for (int step = 0; step < 8; ++step) {
        room.add(box({8, 2, 0.7F}).move({-20, -12 - 2 * step, 0.35 + 0.7 * step}));
    }
    addCollider(age.main, age.main.object("Room"), solid(room));
    const scene::Scene scene = age.scene();

    Walk walk(scene, vec3(0));
    Dice dice(1);
    Box visited;
    vec2 velocity(0);
    for (float seconds = 0; seconds < 600;) {
        if (dice.below(25) == 0) {
            velocity = scene::kRunningSpeed * vec2(unitOr({dice.within(1), dice.within(1), 0}, vec3(0)));
        }
        const float step = dice.below(100) == 0 ? 0.5F : dice.between(0.004F, 0.07F);
        const vec3 before = walk.walker.feet() + 3.0F * kUp;
        walk.walker.advance(walk.pose, velocity, dice.below(40) == 0, step);
        const vec3 feet = walk.walker.feet();
        visited.add(feet);
        seconds += step;
        // In a long frame it may have gone round a corner.
        for (std::size_t i = 0; step < 0.1F && i < room.indices.size(); i += 3) {
            const std::vector<vec3>& points = room.vertices.positions;
            ASSERT_GT(crossing(before, feet + 3.0F * kUp,
                               {points[room.indices[i]], points[room.indices[i + 1]], points[room.indices[i + 2]]}),
                      1)
                << seconds;
        }
    }
    EXPECT_EQ(walk.walker.falls(), 0);
    EXPECT_THAT(visited.min, isNear(vec3(-29, -29, 0), 0.25));
    EXPECT_NEAR(visited.max.y, 29, 0.25);
    EXPECT_LT(visited.max.x, 29.25);
}

TEST(Walker, ClimbsSlopesUpTo55Degrees) {
    for (const float degrees : {50.0F, 60.0F}) {
        TestAge age;
        addCollider(
            age.main, age.main.object("Hill"),
            solid(ground(vec2(99)).add(ground(vec2(99)).transform(rotation(glm::radians(degrees), {1, 0, 0})))));
        EXPECT_EQ(Walk(age.scene(), {0, -5, 0}).go(kNorth, 3).z > 5, degrees < 55);
    }
}

TEST(Walker, JumpsAndLands) {
    const scene::Scene scene = sceneOf(livelyAge(Game::Moul));
    Walk walk(scene, {0, -20, 0});
    walk.go({}, 0.1F);
    walk.walker.advance(walk.pose, {}, true, 0.37F);
    EXPECT_NEAR(walk.walker.feet().z, 2.2, 0.2);
    EXPECT_NEAR(walk.go({}, 1).z, 0, 1e-3);
    EXPECT_TRUE(walk.walker.resting());
}

struct WalkerInEveryVersion : testing::TestWithParam<Game> {
    scene::Scene lively = sceneOf(livelyAge(GetParam()));
};
INSTANTIATE_TEST_SUITE_P(, WalkerInEveryVersion, testing::ValuesIn(format::kAllGames),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

TEST_P(WalkerInEveryVersion, ADoorPlayedOpenLetsItThrough) {
    Walk walk(lively, {0, -5, 0});
    EXPECT_NEAR(walk.go(kNorth, 2).y, -1.5, 0.05);
    walk.staging.played[lively.objects[lively.findObject("Door")].animations.at(0)] = {walk.pose.seconds()};
    EXPECT_GT(walk.go(kNorth, 3).y, 5);
}

TEST_P(WalkerInEveryVersion, AnObjectThatAVariableHidesDoesNotBlock) {
    Walk walk(lively, {-30, -5, 0});
    EXPECT_LT(walk.go(kNorth, 2).y, 0);
    walk.staging.variables[lively.showHideRules.at(0).variable] = 0;
    EXPECT_GT(walk.go(kNorth, 2).y, 5);
}

TEST_P(WalkerInEveryVersion, ALadderTakesItUpAndDown) {
    Walk walk(lively, {30, -6, 0});
    EXPECT_NEAR(walk.go(kNorth, 5.5F).z, 12, 0.01);
    EXPECT_GT(walk.go(-kNorth, 2.5F).z, 2);
    EXPECT_TRUE(walk.walker.climbing());
    EXPECT_NEAR(walk.go(-kNorth, 3).z, 0, 0.01);
}

TEST(Walker, RidesALift) {
    TestAge age;
    const Key lift = age.main.object("Lift");
    addCollider(age.main, lift, solid(ground(vec2(6))));
    animate(age.main, lift,
            {.tracks = {{.controller = triple(pointKeys(4, {vec3(0), {40, 0, 40}}))}}, .clock = looping(4)});
    EXPECT_THAT(Walk(age.scene(), {}).go({}, 3, 15), isNear(vec3(30, 0, 30), 1));
}

TEST(Walker, WithNoCollidersOpaqueGeometryHoldsItUntilItFallsAndReturns) {
    TestAge age;
    age.main.addMesh(age.main.object("Floor"), ground(vec2(40)), age.paint(vec3(1)));
    age.card("Mist", {0, 5, 0}, age.paint(vec3(1), {.blend = format::blend::kAlpha}));
    const scene::Scene scene = age.scene();
    Walk walk(scene, vec3(0));
    EXPECT_THAT(walk.go(kNorth, 3), isNear(vec3(0, 18, 0), 0.01));
    walk.go(kNorth, 1);
    EXPECT_THAT(walk.go({}, 4), isNear(vec3(0), 0.01));
    EXPECT_EQ(walk.walker.falls(), 1);
}

TEST(Walker, TheLaddersOfRealPagesLeadToTheirOtherEnds) {
    REQUIRE_SAMPLES();
    int climbed = 0;
    for (const fs::path& path : listFolder(sample("real/pages"))) {
        const scene::Scene scene = path.extension() == ".prp" ? load(path) : scene::Scene();
        const scene::Pose pose(scene);
        for (const scene::Ladder& ladder : scene.ladders) {
            const std::string& name = scene.objects[ladder.object].origin.name;
            // Their exporter names the two ends alike.
            const std::string other = name.substr(0, name.rfind('_')) + (ladder.leadsUp ? "_top" : "_bottom");
            ASSERT_EQ(ladder.otherEnd, scene.findObject(other)) << name;
            const vec3 goal = translationOf(pose.objects[ladder.otherEnd]);
            Walk walk(scene, translationOf(pose.objects[ladder.object]));
            walk.go(scene::kWalkingSpeed * ladder.facing, 0.5F);
            EXPECT_TRUE(walk.walker.climbing()) << path << name;
            // Frame by frame, since the next ladder may begin where this one ends.
            while (walk.walker.climbing()) {
                walk.go(scene::kWalkingSpeed * ladder.facing, 1.0F / 60);
            }
            EXPECT_THAT(walk.walker.feet(), isNear(goal, 1)) << path << name;
            ++climbed;
        }
    }
    EXPECT_GT(climbed, 0);
}

} // namespace
} // namespace ageview::test
