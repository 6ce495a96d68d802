#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

void drawTopBar(Workspace& workspace, Rect bar);
/// What the mouse does here, and what the frame costs.
void drawStatusBar(Workspace& workspace, Rect bar);

} // namespace ageview::ui
