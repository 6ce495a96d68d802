// What the window exports. Each asks where to first.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Whether `exportAs` would have anything to write of them.
bool canExport(Workspace& workspace, const std::vector<Subject>& subjects);
/// The objects among them as one glTF file, or else the last texture. For none, the age as it is shown.
void exportAs(Workspace& workspace, const std::vector<Subject>& subjects);

} // namespace ageview::ui
