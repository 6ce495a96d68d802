// What the palette finds.
#pragma once

#include "ui/dialogs/search_result.h"

namespace ageview::ui {

/// Grouped by kind, the group with the best match first, and then the rest of the game.
/// A prefix such as `>` or `tex:` limits it to one kind.
/// An empty text gives the recent choices, and then some ways to begin.
std::vector<SearchResult> search(Workspace& workspace, std::string_view text);

} // namespace ageview::ui
