// Calls the stock scripts, and carries out what they ask.
#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

void loadScript(Dispatcher& dispatcher, ScriptId id);

/// If that is a change, the scripts that listen hear of it in their turn.
void setVariable(Dispatcher& dispatcher, const effect::SetVariable& set, RecordId setter);

/// Links by the open book, or else closes it.
void answerBook(Dispatcher& dispatcher, bool agrees);

} // namespace ageview::world
