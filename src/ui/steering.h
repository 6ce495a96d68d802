#pragma once

#include "ui/host.h"
#include "viewer/navigation.h"

namespace ageview::ui {

/// From the keys and the gamepad; the mouse is the viewport's to add.
viewer::Steering steeringFrom(const Input& input, bool useKeys);

} // namespace ageview::ui
