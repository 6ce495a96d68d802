#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Draws markers, boxes and statistics over the picture, which has this place on screen.
void drawOverlays(const Workspace& workspace, vec2 corner, vec2 size);

} // namespace ageview::ui
