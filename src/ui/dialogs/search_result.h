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

} // namespace ageview::ui
