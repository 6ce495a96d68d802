#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

void commandClock(Dispatcher& dispatcher, ClockId id, const AnimationCommand& command);

/// Ties a clock to a variable, or with none frees it where it stands.
void followVariable(Dispatcher& dispatcher, ClockId id, VariableId variable, float seconds = 0);

} // namespace ageview::world
