#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

/// An action whose target is not in the scene does nothing.
void perform(Dispatcher& dispatcher, const Action& action);

/// Finishes a click that was to go through with a link, once the book has opened.
void agreeIfAsked(Dispatcher& dispatcher);

} // namespace ageview::world
