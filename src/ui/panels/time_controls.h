#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// The height of the bar beneath the picture; 0 for an age in which nothing can move.
float timelineHeight(const Workspace& workspace);
void drawTimeline(Workspace& workspace);

} // namespace ageview::ui
