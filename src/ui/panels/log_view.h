#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// What fired what, the latest at the bottom, with each name a link.
void drawLog(Workspace& workspace, float height);

} // namespace ageview::ui
