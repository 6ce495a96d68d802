#include "format/records/characters.h"

#include "scene/build/builder.h"
#include "scene/moves.h"

namespace ageview::scene {
namespace {

void hideCoarseBodies(Builder& builder, const RecordEntry& item, const format::Armature& armature) {
    Scene& scene = builder.scene;
    std::set<ObjectId> bodies;
    ObjectId finest;
    for (const format::DetailLevel& level : armature.levels) {
        const ObjectId body = builder.id<Object>(level.mesh, item);
        finest = finest ? finest : body;
        if (body && body != finest) {
            bodies.insert(body);
        }
    }
    // An object belongs to the nearest body above it, since one body may lie within another.
    for (std::vector<ObjectId> coarse(bodies.begin(), bodies.end()); !coarse.empty();) {
        const Object& object = scene.objects[coarse.back()];
        coarse.pop_back();
        for (const SpanId span : object.spans) {
            scene.spans[span].stored = Absence::CoarseBody;
        }
        std::ranges::copy_if(object.children, std::back_inserter(coarse),
                             [&](ObjectId child) { return child != finest && !bodies.contains(child); });
    }
}

std::vector<std::string> moveNamesOf(const Builder& builder, const std::string& prefix) {
    std::vector<std::string> names;
    if (builder.game) {
        for (const auto& [name, path] : findMoves(builder.game->dat(), prefix)) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace

void buildCharacters(Builder& builder) {
    builder.forEachModifier<format::Armature>(
        [&](ObjectId id, const RecordEntry& item, const format::Armature& armature) {
            builder.scene.characters.push_back({id, moveNamesOf(builder, movePrefixOf(armature, item.game()))});
            hideCoarseBodies(builder, item, armature);
        });
}

} // namespace ageview::scene
