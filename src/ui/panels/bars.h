#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Returns its height.
float drawMenuBar(Workspace& workspace);
void drawStatusBar(Workspace& workspace);

} // namespace ageview::ui
