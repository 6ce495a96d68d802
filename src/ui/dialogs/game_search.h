// The part of the palette that looks beyond what is loaded.
#pragma once

#include "ui/dialogs/search_result.h"

namespace ageview::ui {

struct GameMatches {
    std::vector<SearchResult> results; ///< The best ones.
    std::size_t count = 0;
    bool reading = false; ///< Some names are still to come.
};

/// In the open age's game; on Home, in the game that is shown or else in all. No kinds stand for all.
GameMatches searchGame(Workspace& workspace, const inspect::Query& query, const std::set<inspect::Kind>& kinds,
                       std::size_t most);

} // namespace ageview::ui
