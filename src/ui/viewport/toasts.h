#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// From the top right of the room downwards, the latest first. Those that do not fit wait their turn; if not even the
/// latest does, it is one line in `spareRow`.
void drawToasts(Workspace& workspace, Rect room, const Rect& spareRow);

} // namespace ageview::ui
