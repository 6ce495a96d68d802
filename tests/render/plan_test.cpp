#include "format/records/regions.h"
#include "plan/planner.h"
#include "support/document.h"
#include "support/pictures.h"

namespace ageview::test {
namespace {

using namespace format;
using scene::Absence;
using testing::ElementsAre;

struct Plan : testing::Test {
    TestAge age;
    Key solid = age.paint(vec3(1));
    Key glass = age.paint(vec3(1), {.blend = blend::kAlpha, .z = z::kNoZWrite}, 0.5F);
    viewer::ViewRequest view = frontView();
    std::size_t drawCalls = 0;
    std::map<std::string, Absence> absences;

    /// The objects drawn, in order.
    std::vector<std::string> drawn() {
        const scene::Scene scene = age.scene();
        const viewer::Document document = documentOf(scene, view);
        const world::Pose& pose = document.pose;
        plan::Planner planner(scene);
        const plan::ViewPlan plan =
            planner.plan(pose, mainView(pose, document.camera, document.drawnWith(), 1), document.drawnWith());
        drawCalls = plan.drawCalls;
        for (const scene::SpanId id : scene.spans.ids()) {
            absences[scene.nameOf(id)] = plan::Absences(plan)[id];
        }
        std::vector<std::string> names;
        names.reserve(plan.draws.size());
        for (const plan::Draw& draw : plan.draws) {
            names.push_back(scene.nameOf(plan.spanOf(draw)));
        }
        return names;
    }

    /// A vis region that holds the eye, or does not.
    Key region(bool holdsEye, std::uint32_t properties) {
        const Key owner = age.main.object("Region");
        const Isect ball{.type = Class::plSphereIsect, .sphere = {.radius = holdsEye ? 60.0F : 5.0F}};
        const Key volume = age.main.addInterface(owner, Class::plSoftVolumeSimple, SoftVolume{.shape = ball});
        return age.main.addInterface(owner, Class::plVisRegion, VisRegion{{.properties = properties}, volume});
    }
};

TEST_F(Plan, LevelsRiseUnsignedAndSortedSpansGoFarToNearAcrossDrawables) {
    age.card("Late", {}, solid, 1, {render_level::kLate});
    age.card("Near", {0, -9, 0}, glass, 1, author::kBlended);
    age.card("Far", {0, 9, 0}, glass, 3, author::kBlended);
    age.card("Middle", {}, glass, 1, {render_level::kBlended, drawable_prop::kSortSpans});
    age.card("Unsorted", {0, -20, 0}, glass, 1, {render_level::kBlended});
    age.card("Opaque", {}, solid, 1);
    EXPECT_THAT(drawn(), ElementsAre("Opaque", "Unsorted", "Far", "Middle", "Near", "Late"));
}

TEST_F(Plan, ADrawableSortedAsOneKeepsItsOwnOrder) {
    const author::Ordering asOne{render_level::kBlended, drawable_prop::kSortSpans | drawable_prop::kSortAsOne};
    age.card("First", {0, -9, 0}, glass, 1, asOne);
    age.card("Second", {0, 9, 0}, glass, 1, asOne);
    age.card("Behind", {0, 3, 0}, glass, 1, author::kBlended);
    EXPECT_THAT(drawn(), ElementsAre("Behind", "First", "Second"));
}

TEST_F(Plan, SpansThatShareAMaterialShareACallButNeverPassOneThatIgnoresDepth) {
    const Key other = age.paint(vec3(0.5F));
    age.card("A", {}, solid);
    age.card("B", {}, other);
    age.card("C", {}, solid);
    age.card("Backdrop", {}, age.paint(vec3(1), {.z = z::kNoZRead}));
    age.card("D", {}, solid);
    EXPECT_THAT(drawn(), ElementsAre("A", "C", "B", "Backdrop", "D"));
    EXPECT_EQ(drawCalls, 4U);
}

TEST_F(Plan, ARegionThatExcludesHidesNothingFromOutsideIt) {
    age.main.drawInterface(age.card("Card", {}, solid)).visRegions = {
        region(false, VisRegion::kIsNot | VisRegion::kReplaceNormal)};
    EXPECT_THAT(drawn(), ElementsAre("Card"));
}

TEST_F(Plan, EveryAbsenceHasItsReasonAndOnlyCullingCanBeSwitchedOff) {
    age.card("Behind", {0, -90, 0}, solid);
    age.card("Distant", {0, 900, 0}, solid);
    age.icicleOf(age.card("Flagged", {}, solid)).props = span_prop::kNoDraw;
    const auto leaf = static_cast<std::uint16_t>(age.main.lastSpanOf(age.card("Leaf", {}, solid)).source);
    age.main.get<Drawable>(age.main.drawable({})).spaceTree = {
        .type = Class::plSpaceTree,
        .nodes = {{.flags = SpaceTree::Node::kLeaf | SpaceTree::Node::kDisabled, .left = leaf}}};
    age.icicleOf(age.card("Reflection", {}, solid)).subType = 0x4;
    age.icicleOf(age.card("Detail", {}, solid)).maxDistance = 40;
    age.main.drawInterface(age.card("Disabled", {}, solid)).base.properties = 1;
    age.main.drawInterface(age.card("Elsewhere", {}, solid)).visRegions = {region(false, VisRegion::kReplaceNormal)};
    age.main.drawInterface(age.card("NotHere", {}, solid)).visRegions = {region(true, VisRegion::kIsNot)};
    age.main.setLoadMask(0xF3);
    age.card("LowQuality", {}, solid);

    EXPECT_THAT(drawn(), testing::IsEmpty());
    EXPECT_EQ(absences, (std::map<std::string, Absence>{{"Behind", Absence::OutOfView},
                                                        {"Distant", Absence::TooFar},
                                                        {"Flagged", Absence::SpanHidden},
                                                        {"Leaf", Absence::SpanHidden},
                                                        {"Reflection", Absence::SubType},
                                                        {"Detail", Absence::Lod},
                                                        {"Disabled", Absence::InterfaceDisabled},
                                                        {"Elsewhere", Absence::VisRegion},
                                                        {"NotHere", Absence::VisRegion},
                                                        {"LowQuality", Absence::LoadMask}}));
    view.settings.cull = false;
    EXPECT_THAT(drawn(), testing::UnorderedElementsAre("Behind", "Distant"));
}

TEST_F(Plan, ARegionCanHideEverythingButItsMembers) {
    age.card("Outside", {}, solid);
    age.main.drawInterface(age.card("Member", {}, solid)).visRegions = {region(true, VisRegion::kDisableNormal)};
    EXPECT_THAT(drawn(), ElementsAre("Member"));
}

TEST_F(Plan, TheSkyIgnoresDistanceAndTheUserHasTheLastWord) {
    age.main.spawnPoint("LinkInPointDefault", {});
    age.card("Mountain", {0, 900, 0}, solid);
    age.main.addMesh(age.main.object("Shell"), author::sphere(2000).invert(),
                     age.paint(vec3(1), {.shade = shade::kReallyNoFog}));
    view.settings.distanceLimit = 100;
    EXPECT_THAT(drawn(), ElementsAre("Shell"));
    view.sky = {{"Mountain", true}};
    EXPECT_THAT(drawn(), ElementsAre("Mountain", "Shell"));
}

} // namespace
} // namespace ageview::test
