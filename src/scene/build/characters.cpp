#include "format/records/characters.h"

#include "scene/build/builder.h"
#include "scene/moves.h"

namespace ageview::scene {

void buildCharacters(Builder& builder) {
    Scene& scene = builder.scene;
    const Folder noFolder;
    builder.forEachModifier<format::Armature>(
        [&](ObjectId id, const RecordEntry& item, const format::Armature& armature) {
            Character& character = scene.characters.emplace_back(Character{id});
            for (const auto& [name, path] :
                 findMoves(builder.game ? builder.game->dat() : noFolder, movePrefixOf(armature, item.game()))) {
                character.moves.push_back(name);
            }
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
        });
}

} // namespace ageview::scene
