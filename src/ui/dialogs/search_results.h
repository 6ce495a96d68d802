// What the palette finds.
#pragma once

#include "ui/widgets/icons.h"
#include "ui/workspace.h"

namespace ageview::ui {

struct SearchResult {
    std::string name;
    Icon icon = Icon::None;
    std::string detail;
    /// Null for the row that stands for the rest of a group, which searches for `query` instead.
    std::function<void(Workspace&, bool isolates)> choose;
    std::string query; ///< Finds it again.
    const char* group = "";
};

/// Selects and frames it, or shows it alone. A visitor who looks for an object is only taken there.
void chooseThing(Workspace& workspace, const Subject& subject, bool isolates);

/// Grouped by kind, the group with the best match first, and then the rest of the game.
/// A prefix such as `>` or `tex:` limits it to one kind.
/// An empty text gives the recent choices, and then some ways to begin.
std::vector<SearchResult> search(Workspace& workspace, std::string_view text);

} // namespace ageview::ui
