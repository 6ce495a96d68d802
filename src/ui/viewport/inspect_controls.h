// What floats over the picture in Inspect. Each cuts what it takes off `free`.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// `split` is where the compared mode begins. Returns the room for toasts.
Rect drawInspectControls(Workspace& workspace, Rect& free, float split);

/// The way out of an isolation, and its part and layer.
void drawBreadcrumb(Workspace& workspace, Rect& free);

/// Lists those parts, and with `offersAll` an entry for all of them.
void openPartMenu(Workspace& workspace, const Rect& anchor, std::vector<scene::SpanId> parts, bool offersAll);

} // namespace ageview::ui
