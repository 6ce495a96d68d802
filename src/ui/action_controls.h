#pragma once

#include "ui/actions.h"

namespace ageview::ui {

/// A button for an action, with its key in the tooltip.
void actionButton(Workspace& workspace, ActionId id, const char* shownAs = nullptr);
void actionCheckbox(Workspace& workspace, ActionId id);

} // namespace ageview::ui
