#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Whether a click has reached a script that only the game runs, and its offers have not been dismissed.
bool showsPuzzle(const Workspace& workspace);

/// What the age asks of the visitor: whether to link, or what to do in a script's place. It is cut off `free`.
void drawPrompts(Workspace& workspace, Rect& free);

} // namespace ageview::ui
