#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// From the gamepad, and those keys that no panel or pop-up has. The mouse is the viewport's to add.
viewer::Steering steeringOf(const Workspace& workspace);

} // namespace ageview::ui
