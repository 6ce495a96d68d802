// The list of Home's pages.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

void drawSidebar(Workspace& workspace, Rect area);

/// In a narrow window, a button at the left of a row stands for it.
void drawSidebarButton(Workspace& workspace, Rect& row);

} // namespace ageview::ui
