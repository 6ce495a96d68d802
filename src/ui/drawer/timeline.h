#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Pauses, scrubs and changes the speed of the age's time.
void drawTimeline(Workspace& workspace, Rect row);

/// Lets time run again once the scrubber is let go, or is no longer shown. Call it in every frame.
void endScrubbing(Workspace& workspace);

} // namespace ageview::ui
