#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Returns its height.
float drawMenuBar(Workspace& workspace);
void drawStatusBar(Workspace& workspace);

/// A button for the action of that label, with its key in the tooltip.
void actionButton(Workspace& workspace, const char* label, const char* shownAs = nullptr);

} // namespace ageview::ui
