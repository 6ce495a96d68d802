#include "scene/build/builder.h"

#include "scene/build/resources.h"
#include "scene/checks/checks.h"
#include "scene/sky.h"

#include <fmt/format.h>

namespace ageview::scene {

RecordEntry* Builder::lookUp(const format::Key& key, const RecordEntry& from, ProblemKind kind) {
    progress.throwIfCancelled();
    RecordEntry* item = catalog.find(key, from);
    const bool builtIntoEngine = key.location.sequence == 0;
    if (key && !item && !builtIntoEngine && key.existsAtBestQuality()) {
        missing.note(key, from, kind);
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

bool Builder::afford(std::uint64_t bytes, const RecordEntry& about, std::string_view what) {
    const bool fits = budget.take(bytes);
    if (!fits && overBudget.insert(about.record).second) {
        report(Severity::Error, ProblemKind::BadValue, about,
               fmt::format("{} is left out: it {}", what, budget.refusal(bytes)));
    }
    return fits;
}

void buildScene(Scene& scene, const StateDescriptions& states, format::GameFolder* game, MemoryBudget budget,
                const Progress& progress) {
    Builder builder{scene, states, game, budget, progress, Catalog(scene)};
    listBorrowedRegions(scene, builder.catalog);
    buildObjects(builder);
    buildRegions(builder);
    buildMaterials(builder);
    buildLights(builder);
    buildDrawables(builder);
    buildClusters(builder);
    buildParticles(builder);
    buildWaves(builder);
    buildOccluders(builder);
    buildCharacters(builder);
    buildShadows(builder);
    buildAnimations(builder);
    buildRings(builder);
    buildColliders(builder);
    buildSounds(builder);
    buildTriggers(builder);
    buildMechanisms(builder);
    buildScripts(builder);
    buildDialogs(builder);
    buildTexts(builder);
    buildLadders(builder);
    listReactingModifiers(builder);
    buildVariables(builder);
    for (const auto& [entry, field] : builder.catalog.mended()) {
        builder.report(Severity::Warning, ProblemKind::BadValue, *entry,
                       fmt::format("a number is NaN or infinite, and was read as 0 (in its {})", field));
    }
    labelSky(scene, builder.places);
    builder.missing.report(scene);
    checkMaterials(scene);
    checkResponders(scene);
    checkScriptVariables(scene, states);
}

} // namespace ageview::scene
