#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Shows the screen's menu or dialog, if it has one, over all else.
void drawPopup(Workspace& workspace);

/// The top of a dialog, with its button to close it.
void drawDialogTitle(Workspace& workspace, Rect& area, std::string_view title);

/// In the middle of the window, and of at most this size in logical pixels.
Rect centeredDialog(float width, float height);

} // namespace ageview::ui
