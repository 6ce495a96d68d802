#include "app/commands.h"
#include "author/demo/layout.h"
#include "base/text.h"
#include "scene/checks/checks.h"
#include "support/pictures.h"
#include "support/visit.h"

namespace ageview::test {
namespace {

const scene::Scene& demo() {
    static const scene::Scene scene = load(app::demoAgePath());
    return scene;
}

viewer::ViewRequest viewFrom(const std::string& spawn) {
    viewer::ViewRequest request{.size = {480, 270}, .settings = {.msaa = 1, .anisotropy = 1}};
    request.spawn = "LinkInPoint" + spawn;
    return request;
}

TEST(DemoAge, HasNoProblemsAndNothingUnread) {
    EXPECT_THAT(described(demo().problems), testing::IsEmpty());
    EXPECT_THAT(described(scene::examineStoredData(demo())), testing::IsEmpty());
    EXPECT_EQ(demo().spawnPoints.size(), 3U);
}

TEST(DemoAge, CanBeWalkedFromTheLinkInPointUpTheStairsIntoTheBuilding) {
    using namespace author::demo;
    Visit walk =
        standingAt(demo(), translationOf(world::Pose(demo()).objects[demo().findObject("LinkInPointDefault")]));
    for (const vec3& goal :
         {stairsAt(0), stairsAt(0.25F), stairsAt(0.5F), stairsAt(0.75F), stairsAt(1), vec3(0, -8, kFloorHeight)}) {
        const vec2 way = goal - walk.feet();
        EXPECT_THAT(walk.walk(world::kWalkingSpeed * glm::normalize(way), glm::length(way) / world::kWalkingSpeed),
                    isNear(goal, 1));
    }
    EXPECT_NEAR(walk.feet().z, kFloorHeight, 0.01);
    EXPECT_LT(walk.walk({0, world::kWalkingSpeed}, 2).y, -1) << "the orrery's pedestal is in the way";
}

TEST(DemoAge, ItsThreeViewsMatchTheirBaselines) {
    for (const std::string spawn : {"Default", "Terrace", "Orrery"}) {
        expectBaseline(renderView(demo(), viewFrom(spawn)), "demo-" + lowercase(spawn));
    }
}

TEST(DemoAge, ItsVariablePutsOutTheBeacon) {
    viewer::ViewRequest request = viewFrom("Terrace");
    request.eye = author::demo::kBeacon + vec3(8, 0, 6);
    request.lookAt = author::demo::kBeacon + 4.0F * kUp;
    request.spawn.clear();
    EXPECT_GT(centerOf(renderView(demo(), request)).r, 250);
    request.variables = {{"beaconLit", 0}};
    EXPECT_LT(centerOf(renderView(demo(), request)).r, 200);
}

} // namespace
} // namespace ageview::test
