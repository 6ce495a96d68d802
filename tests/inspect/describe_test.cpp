#include "inspect/describe.h"
#include "render/plan/planner.h"
#include "render/shot.h"
#include "support/lively_age.h"
#include "support/sampler_age.h"
#include "support/test_age.h"

#include <fmt/format.h>

namespace ageview::test {
namespace {

using inspect::Property;
using inspect::Subject;

/// The references of a description, without those that belong to the records nested in it.
void addLinks(const Property& property, std::set<Subject>& links) {
    for (const Property& child : property.children) {
        if (const auto* reference = std::get_if<inspect::Reference>(&child.value)) {
            links.insert(reference->subject);
        } else {
            addLinks(child, links);
        }
    }
}

/// Everything that can be reached from the objects, with where its links lead. The outliner lists a page's content.
std::map<Subject, std::set<Subject>> webOf(const scene::Scene& scene) {
    scene::Pose pose(scene);
    const render::Shot shot = render::composeShot({.settings = {.cull = false}}, pose);
    render::Planner planner(scene);
    const render::FramePlan plan = planner.plan(pose, mainView(pose, shot.camera, shot.settings, 1), shot.settings);

    std::map<Subject, std::set<Subject>> web;
    std::vector<Subject> waiting;
    for (const scene::ObjectId id : scene.objects.ids()) {
        waiting.emplace_back(id);
    }
    while (!waiting.empty()) {
        const auto [entry, isNew] = web.try_emplace(waiting.back());
        waiting.pop_back();
        if (isNew) {
            std::set<Subject>& links = entry->second;
            addLinks(inspect::describe(entry->first, pose, plan), links);
            std::erase_if(links, [](const Subject& link) { return std::holds_alternative<scene::PageId>(link); });
            waiting.insert(waiting.end(), links.begin(), links.end());
        }
    }
    return web;
}

TEST(Describe, EveryReferenceIsALinkInBothDirections) {
    std::set<Class> reached;
    for (const scene::Scene& scene : {sceneOf(samplerAge(Game::Moul)), sceneOf(livelyAge(Game::Moul))}) {
        const auto label = [&](const Subject& subject) {
            const scene::Origin origin = inspect::originOf(scene, subject);
            return fmt::format("{} {}", format::nameOf(origin.type), origin.name);
        };
        const std::map<Subject, std::set<Subject>> web = webOf(scene);
        for (const auto& [from, links] : web) {
            reached.insert(inspect::originOf(scene, from).type);
            for (const Subject& to : links) {
                EXPECT_TRUE(web.at(to).contains(from)) << label(from) << " leads to " << label(to) << ", but not back";
            }
        }
    }
    EXPECT_THAT(reached, testing::IsSupersetOf({Class::plMipmap, Class::plFogEnvironment, Class::plSoftVolumeSimple,
                                                Class::plVisRegion, Class::plViewFaceModifier, Class::plDrawableSpans,
                                                Class::plLayerAnimation}));
}

} // namespace
} // namespace ageview::test
