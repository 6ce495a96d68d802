// What the window exports.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

bool canExport(Workspace& workspace, const Subject& subject);
/// Asks where to, and then writes a texture, an object, or for nothing the age as it is shown.
void exportAs(Workspace& workspace, const Subject& subject);

} // namespace ageview::ui
