// What the window writes into the user's folders.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Into Pictures, replacing nothing. It is as wide as the preferences say, without outline or frame debugger.
void saveScreenshot(Workspace& workspace);

bool canExport(Workspace& workspace, const Subject& subject);
/// Asks where to, and then writes a texture, an object, or for nothing the age as it is shown.
void exportAs(Workspace& workspace, const Subject& subject);

} // namespace ageview::ui
