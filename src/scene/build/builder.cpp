#include "scene/build/builder.h"

#include "base/text.h"
#include "scene/mistakes.h"
#include "scene/sky.h"

#include <fmt/format.h>

namespace ageview::scene {

Item* Builder::lookUp(const format::Key& key, const Item& from, ProblemKind kind) {
    Item* item = catalog.find(key, from.page);
    const bool builtIntoEngine = key.location.sequence == 0;
    if (key && !item && !builtIntoEngine && key.existsAtBestQuality()) {
        report(Severity::Warning, kind, from,
               fmt::format("{} \"{}\" is {}", nameOf(key.type), toUtf8(key.name),
                           catalog.hasPage(key.location) ? "not in the page that should hold it"
                                                         : "in a page that is absent or not loaded"));
    }
    return item;
}

Item* Builder::resolve(const format::Key& key, const Item& from, ProblemKind kind) {
    Item* item = lookUp(key, from, kind);
    return item && item->key().existsAtBestQuality() ? item : nullptr;
}

void Builder::report(Severity severity, ProblemKind kind, const Item& about, std::string message) {
    Problem problem = scene.problem(severity, kind, about.origin(), std::move(message));
    problem.offset = about.entry->offset;
    const bool repeats = !scene.problems.empty() && describe(scene.problems.back()) == describe(problem);
    if (!repeats) {
        scene.problems.push_back(std::move(problem));
    }
}

void buildScene(Scene& scene, Table<format::Page, Page>& records, const StateDescriptions& states) {
    Builder builder{scene, states, Catalog(scene, records)};
    buildObjects(builder);
    buildRegions(builder);
    buildMaterials(builder);
    buildLights(builder);
    buildDrawables(builder);
    buildClusters(builder);
    buildParticles(builder);
    buildWaves(builder);
    buildAnimations(builder);
    buildScripts(builder);
    buildColliders(builder);
    buildSounds(builder);
    labelSky(scene);
    noteMistakes(scene);
}

} // namespace ageview::scene
