#include "base/output_file.h"
#include "support/document.h"
#include "support/folders.h"
#include "support/wired_age.h"
#include "viewer/tour/flight.h"
#include "viewer/tour/route_file.h"
#include "viewer/tour/route_finder.h"

namespace ageview::test {
namespace {

using viewer::CameraPath;

TEST(CameraPath, PassesThroughEachViewAtAnEvenSpeedWithNoKink) {
    const std::vector<plan::Camera> views{
        {{0, 0, 5}, 3}, {{0, 12, 5}, -3}, {{80, 20, 30}, -2.5F}, {{80, -30, 30}, -2.5F}};
    const CameraPath path(views, 20);
    for (std::size_t i = 0; i < views.size(); ++i) {
        EXPECT_THAT(path.at(path.secondsAtView(i)).eye, isNear(views[i].eye, 0.01));
        EXPECT_THAT(path.at(path.secondsAtView(i)).forward(), isNear(views[i].forward(), 0.001));
    }
    const auto velocityAt = [&](int frame) {
        return 30.0F * (path.at((frame + 1) / 30.0).eye - path.at(frame / 30.0).eye);
    };
    EXPECT_LT(glm::length(velocityAt(0)), 0.2F);
    for (int frame = 30; frame < 569; ++frame) {
        // A second is spent in getting under way and in stopping, at half the speed on average.
        ASSERT_NEAR(glm::length(velocityAt(frame)), path.feet() / 19, 0.05) << frame;
        ASSERT_LT(glm::distance(velocityAt(frame), velocityAt(frame + 1)), 2) << "a corner would be 10: " << frame;
        ASSERT_LT(path.at(frame / 30.0).forward().y, -0.79F) << "it turns the short way round";
    }
}

TEST(CameraPath, TakesTimeToTurnOnTheSpotAndStandsStillWithOneView) {
    const std::vector<plan::Camera> views{{{0, 0, 5}}, {{0, 50, 5}}, {{0, 50, 5}, 3}, {{0, 0, 5}, 3}};
    const CameraPath path(views, 20);
    EXPECT_NEAR(path.secondsAtView(2) - path.secondsAtView(1), 3, 0.2);
    EXPECT_THAT(CameraPath(std::span(views).subspan(1, 2), 4).at(2).forward(),
                isNear(plan::Camera{{}, 1.5F}.forward(), 1e-3));
    EXPECT_EQ(CameraPath(std::span(views).first(1), 4).at(2), views.front());
    EXPECT_EQ(CameraPath(std::vector(3, views.front()), 4).at(2), views.front());
}

struct Touring : testing::Test {
    scene::Scene scene = playgroundAge().scene();

    static viewer::Bookmark stop(const vec3& eye, const Events& events = {}, double seconds = 0) {
        return {"Playground",
                "Stop",
                {eye},
                "/home/someone/Playground.age",
                viewer::Moment{world::History(events), seconds}};
    }

    [[nodiscard]] vec3 placeAt(viewer::Flight& flight, double seconds, const char* object) const {
        return flight.at(seconds).pose.objects[scene.findObject(object)][3];
    }
};

TEST_F(Touring, ADoorThatTwoVisitsOpenedOpensOnceBeforeTheCameraGetsThere) {
    const viewer::Tour tour{{stop({0, -86, 5}), stop({0, 20, 5}, {clickAt(500, "Button")}, 510),
                             stop({0, 114, 5}, {clickAt(3, "Button")}, 9)}};
    viewer::Flight flight(tour, documentOf(scene));
    EXPECT_EQ(placeAt(flight, 4, "Door").z, 4);
    EXPECT_NEAR(flight.at(10).camera.eye.y, 14, 0.1);
    EXPECT_EQ(placeAt(flight, 10, "Door").z, 12);
    EXPECT_EQ(placeAt(flight, 20, "Door").z, 12);
}

TEST_F(Touring, AGateThatWasWalkedUpToOpensAsTheCameraComesNear) {
    const viewer::Tour tour{{stop({14, 0, 5.5F}), stop({-26, 0, 5.5F}, {{70, action::Stand{{-6, 0, 0}}}}, 80)}};
    viewer::Flight flight(tour, documentOf(scene));
    EXPECT_EQ(placeAt(flight, 9, "Gate").y, 0);
    EXPECT_EQ(placeAt(flight, 12.5, "Gate").y, 8);
}

TEST_F(Touring, ARouteIsTheSameFilmAfterSavingHoweverItsLinesEnd) {
    const TempFolder folder;
    viewer::Tour tour{{stop({0, -30, 5}, {clickAt(1, "LiftButton")}, 2),
                       stop({3, 20, 9}, {clickAt(1, "LiftButton"), clickAt(8, "Button")}, 11)},
                      12};
    tour.stops.back().camera.rollRadians = 0.2F;
    const std::string text = viewer::routeText(tour);
    EXPECT_LT(text.size(), 500U);
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("someone")));
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : text) {
        saved += c == '\n' ? "\r\n\r\n" : std::string(1, c);
    }
    writeFile(folder / "route.json", asBytes(saved));
    const viewer::Tour read = viewer::readRoute(folder / "route.json");
    EXPECT_EQ(viewer::routeText(read), text);
    viewer::Flight first(tour, documentOf(scene));
    viewer::Flight second(read, documentOf(scene));
    for (const double seconds : {0.0, 6.0, 12.0}) {
        EXPECT_THAT(second.at(seconds).camera.up(), isNear(first.at(seconds).camera.up(), 2e-3));
        EXPECT_THAT(placeAt(second, seconds, "Door"), isNear(placeAt(first, seconds, "Door"), 0.1));
        EXPECT_EQ(placeAt(second, seconds, "Lift"), placeAt(first, seconds, "Lift"));
    }
}

TEST(Route, AMistakeIsNamed) {
    const TempFolder folder;
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string_view, const char*>>{
             {"{\r\n\"stops\": [\r\n{},\r\n]}", "line 4 is not valid JSON"},
             {R"({"seconds": 1e999})", "too large"},
             {"[]", "not a JSON object"},
             {R"({"version": 2, "stops": []})", "newer ageview"},
             {R"({"stops": []})", "1 to 1000 views"},
             {R"({"seconds": -1, "stops": [{}]})", "\"seconds\" must be"},
             {R"({"stops": [{"eye": [0, 0, 0], "look_at": [0, 1, 0]}, {"eye": [0, "1", 0]}]})",
              "stop 2: \"eye\" must be"},
             {R"({"stops": [{"eye": [0, 0, 0], "look_at": [0, 1, 0], "do": ["1:opperate=A"]}]})",
              "Did you mean operate?"}}) {
        writeFile(folder / "route.json", asBytes(text));
        EXPECT_THAT([&] { viewer::readRoute(folder / "route.json"); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
    }
}

struct FindingARoute : testing::Test {
    WiredAge age;
    std::vector<Box> walls;

    /// It has no collider.
    void wall(const vec3& min, const vec3& max) {
        const Box& box = walls.emplace_back(Box{min, max});
        age.main.addMesh(age.main.object("Wall", author::translation(box.center())), author::box(box.size()),
                         age.stone);
    }

    /// The eye in each frame. It must keep off the walls by more than the near plane.
    std::vector<plan::Camera> fly() {
        const scene::Scene scene = age.scene();
        const viewer::Document document = documentOf(scene);
        Progress progress;
        viewer::Flight flight(findRoute(document.pose, bookmarkOf(document, document.camera), 20, progress), document);
        std::vector<plan::Camera> cameras;
        for (int frame = 0; frame <= 1200; ++frame) {
            const vec3 eye = cameras.emplace_back(flight.path().at(frame / 60.0)).eye;
            EXPECT_TRUE(std::ranges::all_of(walls, [&](const Box& each) { return each.distanceTo(eye) > 0.5F; }))
                << frame;
        }
        return cameras;
    }
};

TEST_F(FindingARoute, GoesThroughTwoDoorsToTheNextLinkInPoint) {
    wall({-100, 20, 0}, {18, 20.2F, 30});
    wall({22, 20, 0}, {100, 20.2F, 30});
    wall({18, 20, 8}, {22, 20.2F, 30});
    wall({-100, 40, 0}, {-22, 40.2F, 30});
    wall({-18, 40, 0}, {100, 40.2F, 30});
    age.main.spawnPoint("LinkInPointBeyond", {0, 60, 0});
    const std::vector<plan::Camera> cameras = fly();
    EXPECT_THAT(cameras.front().eye, isNear(vec3(0, 0, 5.5F), 1e-3));
    EXPECT_THAT(cameras.back().eye, isNear(vec3(0, 60, 5.5F), 1.5));
}

TEST_F(FindingARoute, StaysInAClosedRoomThoughALinkInPointLiesOutside) {
    for (const float side : {-15.0F, 15.0F}) {
        wall({side, -15, 0}, {side + 0.1F, 15, 12});
        wall({-15, side, 0}, {15, side + 0.1F, 12});
    }
    wall({4, 4, 0}, {6, 6, 12});
    age.main.spawnPoint("LinkInPointOutside", {0, 17, 0});
    Box reach;
    for (const plan::Camera& camera : fly()) {
        reach.add(camera.eye);
    }
    EXPECT_GT(reach.radius(), 8);
    EXPECT_LT(reach.max.y, 15);
}

TEST_F(FindingARoute, LooksAllRoundWhereThereIsNoRoomToMove) {
    for (const float side : {-1.5F, 1.5F}) {
        wall({side, -2, 0}, {side + 0.1F, 2, 12});
        wall({-2, side, 0}, {2, side + 0.1F, 12});
    }
    const std::vector<plan::Camera> cameras = fly();
    EXPECT_THAT(cameras[600].forward(), isNear(-cameras.front().forward(), 0.01));
}

} // namespace
} // namespace ageview::test
