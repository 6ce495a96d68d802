#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Stops the time and frees the camera.
void enterPhotoMode(Workspace& workspace);
/// Does nothing outside it.
void leavePhotoMode(Workspace& workspace);

/// As last chosen, and within what can be drawn.
Extent photoSize(const Workspace& workspace);

/// The part of an area that a picture of this shape fills, in the middle and with a border for the controls.
Rect cropWithin(const Rect& area, Extent shape);
/// Dims all but the crop.
void drawMask(const Rect& area, const Rect& crop, bool thirds);

/// Cuts its toolbar off `free`.
void drawPhotoControls(Workspace& workspace, Rect& free);

} // namespace ageview::ui
