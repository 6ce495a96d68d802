#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// "Continue where you were", as the next row. Until a game is known, the way to add one stands beside it.
void drawBanner(Workspace& workspace);

} // namespace ageview::ui
