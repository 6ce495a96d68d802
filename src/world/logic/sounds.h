#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

void commandSounds(Dispatcher& dispatcher, ObjectId object, const SoundCommand& command, RecordId sender);

} // namespace ageview::world
