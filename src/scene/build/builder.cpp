#include "scene/build/builder.h"

#include "base/text.h"
#include "scene/mistakes.h"
#include "scene/sky.h"

#include <fmt/format.h>

namespace ageview::scene {

RecordEntry* Builder::lookUp(const format::Key& key, const RecordEntry& from, ProblemKind kind) {
    RecordEntry* item = catalog.find(key, from);
    const bool builtIntoEngine = key.location.sequence == 0;
    if (key && !item && !builtIntoEngine && key.existsAtBestQuality()) {
        report(Severity::Warning, kind, from,
               fmt::format("{} \"{}\" is {}", nameOf(key.type), toUtf8(key.name),
                           scene.records->hasPage(key.location) ? "not in the page that should hold it"
                                                                : "in a page that is absent or not loaded"));
    }
    return item;
}

RecordEntry* Builder::resolve(const format::Key& key, const RecordEntry& from, ProblemKind kind) {
    RecordEntry* item = lookUp(key, from, kind);
    return item && item->key().existsAtBestQuality() ? item : nullptr;
}

void Builder::report(Severity severity, ProblemKind kind, const RecordEntry& about, std::string message) {
    Problem problem = scene.problem(severity, kind, about.origin(), std::move(message));
    problem.offset = about.entry->offset;
    const bool repeats = !scene.problems.empty() && describe(scene.problems.back()) == describe(problem);
    if (!repeats) {
        scene.problems.push_back(std::move(problem));
    }
}

void buildScene(Scene& scene, const StateDescriptions& states) {
    Builder builder{scene, states, Catalog(scene)};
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
    for (const auto& [entry, field] : builder.catalog.mended()) {
        builder.report(Severity::Warning, ProblemKind::BadValue, *entry,
                       fmt::format("a number is NaN or infinite, and was read as 0 (in its {})", field));
    }
    labelSky(scene);
    noteMistakes(scene);
}

} // namespace ageview::scene
