#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// A button for the action of that label, with its key in the tooltip.
void actionButton(Workspace& workspace, const char* label, const char* shownAs = nullptr);
void actionCheckbox(Workspace& workspace, const char* label);

} // namespace ageview::ui
