#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Work that is over in a moment shows no progress.
class ProgressDelay {
public:
    /// Call it in each frame.
    bool due(const Workspace& workspace);

private:
    std::optional<double> busySince_;
};

/// At the bottom left: whatever makes the picture differ from the game's, and what is being waited for.
/// Their rows are cut off `free`. Returns what is left of the last.
Rect drawChips(Workspace& workspace, Rect& free, bool showsProgress);

} // namespace ageview::ui
