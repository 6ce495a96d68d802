#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// At the bottom left: whatever makes the picture differ from the game's, and what is being waited for.
/// Their rows are cut off `free`. Returns what is left of the last.
Rect drawChips(Workspace& workspace, Rect& free, bool showsProgress);

} // namespace ageview::ui
