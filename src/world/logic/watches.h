// The callbacks that clocks and sounds owe.
#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

using WatchSource = decltype(Watch::source);

void addWatches(Dispatcher& dispatcher, WatchSource source, const std::vector<Callback>& callbacks);
void removeWatches(Dispatcher& dispatcher, WatchSource source, const std::vector<Callback>& callbacks);

/// Sends the source's callbacks that a command has brought about, and works out anew when the others are due.
void updateWatches(Dispatcher& dispatcher, WatchSource source, const std::function<bool(const Callback&)>& happened);

void sendDueCallbacks(Dispatcher& dispatcher);

} // namespace ageview::world
