#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Pauses, scrubs and changes the speed of the age's time.
void drawTimeline(Workspace& workspace, Rect row);

} // namespace ageview::ui
