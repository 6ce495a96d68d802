// What an age or a game holds, kind by kind.
#pragma once

#include "format/game_index.h"
#include "inspect/listing.h"
#include "scene/scene.h"

namespace ageview::inspect {

/// One kind of thing in a scene.
struct ListKind {
    std::string_view name;
    Listing (*list)(const scene::Scene& scene);
};

/// Objects, materials, textures, sounds, lights, animations, variables and spawns. Each has the columns `name` and
/// `age`.
std::span<const ListKind> sceneLists();

Listing listPages(const format::GameIndex& game);
Listing listAges(const format::GameIndex& game);

/// The records whose names contain the text, in any case.
Listing findRecords(const format::GameIndex& game, std::string_view text);

} // namespace ageview::inspect
