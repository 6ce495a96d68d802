// Drawing a photo or a film into the user's folders, beside the frames of the window.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Into Pictures, replacing nothing.
void savePhoto(Workspace& workspace);
void savePhotoAs(Workspace& workspace);

Extent filmSize(const Preferences& preferences);
/// Asks where to, and then records the tour that is being edited.
void recordTourAs(Workspace& workspace);

} // namespace ageview::ui
