// Moves the visitor, and tells the regions.
#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

/// At the link-in point of that name, or the usual one. In an age that has none the visitor is away.
void arrive(Dispatcher& dispatcher, std::string_view spawn, Visitor::Presence presence);
void standAt(Dispatcher& dispatcher, const vec3& feet);
void leaveAge(Dispatcher& dispatcher);
/// To the nearest safe point, if the visitor is in the region.
void moveOutOf(Dispatcher& dispatcher, const ExcludeRegion& region);

/// Notices the regions that the visitor has entered and left.
void compareRegions(Dispatcher& dispatcher);
/// One step of walking, if one is needed.
void moveVisitor(Dispatcher& dispatcher);

} // namespace ageview::world
