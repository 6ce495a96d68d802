#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

/// Adds a fault if the responder waits for a callback that is not on its way.
void noteIfStuck(Dispatcher& dispatcher, ResponderId id);

/// Makes it idle in the state that it is in.
void resetResponder(Dispatcher& dispatcher, ResponderId id);

} // namespace ageview::world
