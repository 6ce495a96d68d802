#pragma once

#include "ui/host.h"
#include "viewer/navigation.h"

namespace ageview::ui {

/// Which keys the picture has.
enum class SteeringKeys { None, Letters, All };

/// From the keys and the gamepad; the mouse is the viewport's to add.
viewer::Steering steeringFrom(const Input& input, SteeringKeys keys);

} // namespace ageview::ui
