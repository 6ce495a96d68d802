#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Draws markers, boxes and colliders over the picture, which has this place on screen.
void drawOverlays(const Workspace& workspace, const Rect& picture);

/// On the map: where the user came from, the link-in points and the bookmarks.
void drawMapMarkers(const Workspace& workspace, const Rect& picture);

/// It is cut off the top of `free`.
void drawStatistics(const Workspace& workspace, Rect& free);

} // namespace ageview::ui
