#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Shows which way the world's axes point. A click on one looks from that side.
void drawAxisGizmo(Workspace& workspace, const Rect& square);

} // namespace ageview::ui
