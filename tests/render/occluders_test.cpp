#include "plan/planner.h"
#include "support/document.h"
#include "support/pictures.h"
#include "viewer/photo.h"

namespace ageview::test {
namespace {

using Polygon = format::Occluder::Polygon;
using testing::ElementsAre;
using testing::IsEmpty;

/// Polygons stand halfway between the eye and the cards, so that each hides twice its width of them.
struct Occluders : testing::Test {
    TestAge age;
    viewer::Movement movement = viewer::Movement::Walk;

    void add(float halfSide, float facingY, std::uint32_t flags = 0) {
        Polygon polygon{.flags = flags, .normal = {0, facingY, 0}, .center = {0, -25, 0}};
        for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
            polygon.vertices.push_back(polygon.center + halfSide * vec3(corner.x, 0, corner.y));
        }
        age.main.addInterface(age.main.object("Occluder"), Class::plOccluder, format::Occluder{.polygons = {polygon}});
    }

    std::vector<std::string> hidden() {
        const Key paint = age.paint(vec3(1));
        age.card("Middle", vec3(0), paint, 2);
        age.card("Aside", {8, 0, 0}, paint, 2);
        age.card("AtTheEdge", {-10, 0, 0}, paint, 2);
        age.card("InFront", {0, -30, 2}, paint, 1);
        const scene::Scene scene = age.scene();
        viewer::Document document = documentOf(scene, frontView());
        document.movement = movement;
        document.update();
        plan::Planner planner(scene);
        const plan::ViewPlan plan = planner.plan(
            document.pose, mainView(document.pose, document.camera, document.drawnWith(), 1), document.drawnWith());
        std::vector<std::string> names;
        for (const scene::SpanId id : scene.spans.ids()) {
            if (plan::Absences(plan)[id] == scene::Absence::BehindOccluder) {
                names.push_back(scene.nameOf(id));
            }
        }
        return names;
    }
};

TEST_F(Occluders, HideWhatIsWhollyBehindThem) {
    add(5, -1);
    EXPECT_THAT(hidden(), ElementsAre("Middle", "Aside"));
}

TEST_F(Occluders, DoNothingToOneWhoFlies) {
    add(5, -1);
    movement = viewer::Movement::Fly;
    EXPECT_THAT(hidden(), IsEmpty());
}

TEST_F(Occluders, DoNothingInAPhotoWhichItsCommandMustRepeat) {
    const scene::Scene scene = age.scene();
    viewer::Document document = documentOf(scene, frontView());
    document.movement = viewer::Movement::Walk;
    ASSERT_TRUE(document.drawnWith().occluders);
    EXPECT_FALSE(viewer::Photo(document, {16, 16}, {}).document().settings.occluders);
}

TEST_F(Occluders, WorkFromBehindOnlyIfTwoSided) {
    add(5, 1);
    add(1, 1, Polygon::TwoSided);
    EXPECT_THAT(hidden(), ElementsAre("Middle"));
}

TEST_F(Occluders, AreReopenedByAHoleThatFacesAway) {
    add(5, -1);
    add(0.2F, 1, Polygon::Hole);
    add(5, -1, Polygon::Hole);
    EXPECT_THAT(hidden(), ElementsAre("Aside"));
}

} // namespace
} // namespace ageview::test
