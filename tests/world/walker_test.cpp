#include "author/behaviour.h"
#include "base/random.h"
#include "support/animated_age.h"
#include "support/exhibits.h"
#include "support/folders.h"
#include "support/test_age.h"
#include "support/visit.h"

namespace ageview::test {
namespace {

using namespace author;

constexpr vec2 kNorth{0, world::kWalkingSpeed};

struct QuirksWalks : testing::TestWithParam<Game> {};
INSTANTIATE_TEST_SUITE_P(, QuirksWalks, testing::Values(Game::Pots, Game::Moul, Game::Eoa),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

TEST_P(QuirksWalks, EndWhereTheyShould) {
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
        const vec3 end = standingAt(quirks, route.start).walk({0, 6}, 3);
        EXPECT_EQ(route.goal.distanceTo(end), 0)
            << route.name << " ends at " << end.x << ", " << end.y << ", " << end.z;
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

    Visit walk = standingAt(scene, vec3(0));
    Random random(1);
    Box visited;
    vec2 velocity(0);
    for (int frame = 1; frame <= 12'000; ++frame) {
        const double seconds = frame / 20.0;
        if (random.below(25) == 0) {
            velocity = world::kRunningSpeed * vec2(unitOr(vec3{random.within(1), random.within(1), 0}, vec3(0)));
        }
        const vec3 before = walk.feet() + 3.0F * kUp;
        const vec3 feet =
            walk.act(action::Steer{.velocity = velocity, .jumps = random.below(40) == 0}).at(seconds).feet();
        visited.add(feet);
        for (std::size_t i = 0; i < room.indices.size(); i += 3) {
            const std::vector<vec3>& points = room.vertices.positions;
            ASSERT_GT(crossing(before, feet + 3.0F * kUp,
                               {points[room.indices[i]], points[room.indices[i + 1]], points[room.indices[i + 2]]}),
                      1)
                << seconds;
        }
    }
    EXPECT_EQ(walk.state().visitor.returns, 0);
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
        EXPECT_EQ(standingAt(age.scene(), {0, -5, 0}).walk(kNorth, 3).z > 5, degrees < 55);
    }
}

TEST(Walker, JumpsAndLands) {
    const scene::Scene scene = sceneOf(animatedAge(Game::Moul));
    Visit walk = standingAt(scene, {0, -20, 0});
    walk.walk({}, 0.1F);
    walk.act(action::Steer{.jumps = true}).at(0.47);
    EXPECT_NEAR(walk.feet().z, 2.2, 0.2);
    EXPECT_NEAR(walk.walk({}, 1).z, 0, 1e-3);
    EXPECT_TRUE(walk.walker().resting());
}

struct WalkerInEveryVersion : testing::TestWithParam<Game> {
    scene::Scene animated = sceneOf(animatedAge(GetParam()));
};
INSTANTIATE_TEST_SUITE_P(, WalkerInEveryVersion, testing::ValuesIn(format::kAllGames),
                         [](const auto& instance) { return std::string(nameOf(instance.param)); });

TEST_P(WalkerInEveryVersion, ADoorPlayedOpenLetsItThrough) {
    Visit walk = standingAt(animated, {0, -5, 0});
    EXPECT_NEAR(walk.walk(kNorth, 2).y, -1.5, 0.05);
    walk.act(action::Play{{"Door"}});
    EXPECT_GT(walk.walk(kNorth, 3).y, 5);
}

TEST_P(WalkerInEveryVersion, AnObjectThatAVariableHidesDoesNotBlock) {
    Visit walk = standingAt(animated, {-30, -5, 0});
    EXPECT_LT(walk.walk(kNorth, 2).y, 0);
    walk.act(action::Set{"gateShown", 0});
    EXPECT_GT(walk.walk(kNorth, 2).y, 5);
}

TEST_P(WalkerInEveryVersion, ALadderTakesItUpAndDown) {
    Visit walk = standingAt(animated, {30, -6, 0});
    EXPECT_NEAR(walk.walk(kNorth, 5.5F).z, 12, 0.01);
    EXPECT_GT(walk.walk(-kNorth, 2.5F).z, 2);
    EXPECT_TRUE(walk.walker().climbing());
    EXPECT_NEAR(walk.walk(-kNorth, 3).z, 0, 0.01);
}

TEST(Walker, RidesALift) {
    TestAge age;
    const Key lift = age.main.object("Lift");
    addCollider(age.main, lift, solid(ground(vec2(6))));
    animate(age.main, lift,
            {.tracks = {{.controller = triple(pointKeys(4, {vec3(0), {40, 0, 40}}))}}, .clock = looping(4)});
    EXPECT_THAT(standingAt(age.scene(), {}).walk({}, 3), isNear(vec3(30, 0, 30), 1));
}

TEST(Walker, WithNoCollidersOpaqueGeometryHoldsItUntilItFallsAndReturns) {
    TestAge age;
    age.main.addMesh(age.main.object("Floor"), ground(vec2(40)), age.paint(vec3(1)));
    age.card("Mist", {0, 5, 0}, age.paint(vec3(1), {.blend = format::blend::kAlpha}));
    const scene::Scene scene = age.scene();
    Visit walk = standingAt(scene, vec3(0));
    EXPECT_THAT(walk.walk(kNorth, 3), isNear(vec3(0, 18, 0), 0.01));
    walk.walk(kNorth, 1);
    EXPECT_THAT(walk.walk({}, 4), isNear(vec3(0), 0.01));
    EXPECT_EQ(walk.state().visitor.returns, 1);
}

TEST(Walker, TheLaddersOfRealPagesLeadToTheirOtherEnds) {
    REQUIRE_SAMPLES();
    int climbed = 0;
    for (const fs::path& path : listFolder(sample("real/pages"))) {
        const scene::Scene scene = path.extension() == ".prp" ? load(path) : scene::Scene();
        const world::Pose pose(scene);
        for (const scene::Ladder& ladder : scene.ladders) {
            const std::string& name = scene.objects[ladder.object].origin.name;
            // Their exporter names the two ends alike.
            const std::string other = name.substr(0, name.rfind('_')) + (ladder.leadsUp ? "_top" : "_bottom");
            ASSERT_EQ(ladder.otherEnd, scene.findObject(other)) << name;
            const vec3 goal = translationOf(pose.objects[ladder.otherEnd]);
            Visit walk = standingAt(scene, translationOf(pose.objects[ladder.object]));
            walk.walk(world::kWalkingSpeed * ladder.facing, 0.5F);
            EXPECT_TRUE(walk.walker().climbing()) << path << name;
            // Frame by frame, since the next ladder may begin where this one ends.
            while (walk.walker().climbing()) {
                walk.walk(world::kWalkingSpeed * ladder.facing, 1.0F / 60);
            }
            EXPECT_THAT(walk.feet(), isNear(goal, 1)) << path << name;
            ++climbed;
        }
    }
    EXPECT_GT(climbed, 0);
}

} // namespace
} // namespace ageview::test
