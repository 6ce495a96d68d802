#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

/// Fills an empty state with what the files say, and lets each script set up its part of the age.
void loadAge(Dispatcher& dispatcher, const NamedValues& variables);

} // namespace ageview::world
