#pragma once

#include "base/progress.h"
#include "scene/budget.h"
#include "scene/build/catalog.h"
#include "scene/build/missing.h"

#include <functional>
#include <set>

// Turns records into a scene. The steps share a Builder, and each lives in a file of its own.
namespace ageview::scene {

/// Fills in a scene whose `pages` and `records` are set. With no `game` it has no texts or movies. Throws Cancelled.
void buildScene(Scene& scene, const StateDescriptions& states, format::GameFolder* game, MemoryBudget budget,
                const Progress& progress);

struct Builder {
    Scene& scene;
    const StateDescriptions& states;
    format::GameFolder* game;
    MemoryBudget budget;
    const Progress& progress;
    Catalog catalog;

    /// What `key` names, whatever its load mask. A key that names nothing is a problem of `from`.
    RecordEntry* lookUp(const format::Key& key, const RecordEntry& from, ProblemKind kind = ProblemKind::MissingObject);

    /// The same, but null for what does not exist at the best quality.
    RecordEntry* resolve(const format::Key& key, const RecordEntry& from,
                         ProblemKind kind = ProblemKind::MissingObject);

    /// The record that `key` names, or null.
    template <class Record>
    const Record* record(const format::Key& key, const RecordEntry& from) {
        const RecordEntry* item = resolve(key, from);
        return item ? item->as<Record>() : nullptr;
    }

    /// What an earlier step built from the record that `key` names, or none.
    template <class T>
    Id<T> id(const format::Key& key, const RecordEntry& from) {
        const RecordEntry* item = resolve(key, from);
        return item ? item->id<T>() : Id<T>();
    }
    template <class T>
    std::vector<Id<T>> ids(const format::Keys& keys, const RecordEntry& from) {
        std::vector<Id<T>> found;
        for (const format::Key& key : keys) {
            if (const Id<T> one = id<T>(key, from)) {
                found.push_back(one);
            }
        }
        return found;
    }

    /// Calls `visit(object, item, record)` for each modifier with this kind of record that a scene object lists.
    template <class Record, class Visit>
    void forEachModifier(Visit visit) {
        for (const auto& [object, item] : modifiers) {
            if (const Record* found = item->template as<Record>()) {
                progress.throwIfCancelled();
                visit(object, *item, *found);
            }
        }
    }

    const RecordEntry& itemOf(ObjectId id) { return *catalog.all<format::SceneObject>()[id.index]; }

    void report(Severity severity, ProblemKind kind, const RecordEntry& about, std::string message);

    /// Takes memory from the budget for `what` a record leads to. A refusal is an error of that record, listed once.
    bool afford(std::uint64_t bytes, const RecordEntry& about, std::string_view what);

    std::vector<std::pair<ObjectId, RecordEntry*>> modifiers;
    std::map<std::string, VariableId> variables; ///< By name in lower case.
    Table<mat4, Object> places;                  ///< Local to world at load, once the animations are built.
    MissingRecords missing;
    std::set<RecordId> overBudget;
    std::map<RecordId, TextureId> movies;             ///< By layer; none for one that cannot be played.
    std::map<std::string, std::size_t> movieProblems; ///< By cause: the place among the scene's problems.
};

// The steps, in the order in which they run.
void buildObjects(Builder& builder);
void buildRegions(Builder& builder);
void buildMaterials(Builder& builder);
void buildLights(Builder& builder);
void buildDrawables(Builder& builder);
void buildClusters(Builder& builder);
void buildParticles(Builder& builder);
void buildWaves(Builder& builder);
void buildOccluders(Builder& builder);
void buildCharacters(Builder& builder);
void buildShadows(Builder& builder);
void buildAnimations(Builder& builder);
void buildRings(Builder& builder);
void buildColliders(Builder& builder);
void buildSounds(Builder& builder);
void buildTriggers(Builder& builder);
void buildMechanisms(Builder& builder);
void buildScripts(Builder& builder);
void buildDialogs(Builder& builder);
void buildTexts(Builder& builder);
void buildLadders(Builder& builder);
void listReactingModifiers(Builder& builder);
void buildVariables(Builder& builder);

/// The variable of that name in the description of `age`, or else of this age. None for an empty name.
VariableId variableFor(Builder& builder, std::string name, Variable::Kind likelyKind, std::string_view age = {});
/// The variable that is the time of day, which is made if the age has none.
VariableId timeOfDayFor(Builder& builder);

// Resources are built when first asked for, since they may lie in pages that are not otherwise loaded.
TextureId textureFor(Builder& builder, const format::Key& key, const RecordEntry& from);
LayerId layerFor(Builder& builder, const format::Key& key, const RecordEntry& from);
/// Of a movie layer whose clock has been built. None, and a problem, if it cannot be played.
TextureId movieFor(Builder& builder, RecordEntry& item, TextureId underlay);
/// None also for a material that has no layer to draw.
MaterialId materialFor(Builder& builder, const format::Key& key, const RecordEntry& from);

} // namespace ageview::scene
