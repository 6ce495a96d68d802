#include "inspect/describe.h"
#include "inspect/records.h"
#include "plan/planner.h"
#include "support/animated_age.h"
#include "support/document.h"
#include "support/sampler_age.h"
#include "support/test_age.h"
#include "viewer/view_request.h"

#include <fmt/format.h>

namespace ageview::test {
namespace {

using inspect::Property;
using inspect::Subject;

/// Where the links of a description lead, as a click on them would.
void addLinks(const scene::Scene& scene, const Property& property, std::set<Subject>& links) {
    for (const Property& child : property.children) {
        if (const auto* reference = std::get_if<inspect::Reference>(&child.value)) {
            links.insert(inspect::builtFrom(scene, reference->subject));
        }
        addLinks(scene, child, links);
    }
    links.erase(Subject());
}

TEST(Describe, EveryKeyIsALinkInBothDirections) {
    std::set<Class> used;
    for (const scene::Scene& scene : {sceneOf(samplerAge(Game::Moul)), sceneOf(animatedAge(Game::Moul))}) {
        const viewer::Document document = documentOf(scene, {.settings = {.cull = false}});
        const world::Pose& pose = document.pose;
        plan::Planner planner(scene);
        const plan::ViewPlan plan =
            planner.plan(pose, mainView(pose, document.camera, document.drawnWith(), 1), document.drawnWith());
        const auto label = [&](const Subject& subject) {
            const scene::Origin origin = inspect::originOf(scene, subject);
            return fmt::format("{} {}", format::nameOf(origin.type), origin.name);
        };
        for (const format::RecordId id : scene.records->ids()) {
            const Subject from = inspect::builtFrom(scene, id);
            std::set<Subject> links;
            addLinks(scene, inspect::describeFields(scene, from), links);
            for (const Subject& to : links) {
                used.insert(inspect::originOf(scene, to).type);
                const Property description = inspect::describe(to, pose, plan);
                ASSERT_EQ(description.children.back().label, "Used by") << label(to);
                std::set<Subject> users;
                addLinks(scene, description.children.back(), users);
                EXPECT_TRUE(users.contains(from)) << label(from) << " leads to " << label(to) << ", but not back";
            }
        }
    }
    EXPECT_THAT(used, testing::IsSupersetOf({Class::plMipmap, Class::plFogEnvironment, Class::plSoftVolumeSimple,
                                             Class::plVisRegion, Class::plViewFaceModifier, Class::plDrawableSpans,
                                             Class::plLayerAnimation, Class::plSoundBuffer, Class::plATCAnim}));
}

TEST(Describe, ADamagedRecordShowsItsFieldsUpToTheFaultAndNoMore) {
    TestAge age;
    age.main.add(Class::plFogEnvironment, "Mist", author::RawRecord{{1, 0, 0, 0x80, 0x3F, 9, 9}});
    const scene::Scene scene = age.scene();
    EXPECT_THAT(toText(inspect::describeFields(scene, format::RecordId{0})),
                testing::ContainsRegex("Kind: Exp\n  Start: 1\n  Unread: bytes 2\n  Problem: .*ends early"));
}

} // namespace
} // namespace ageview::test
