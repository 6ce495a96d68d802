// Clicks and regions, as far as the notify that they lead to.
#pragma once

#include "world/logic/dispatcher.h"

namespace ageview::world {

/// Why a click on the object would do nothing. With no `facing`, it does not matter where the visitor is.
std::optional<LogEntry> obstacleToClick(const Scene& scene, const State& state, ObjectId object,
                                        std::optional<vec2> facing);

void click(Dispatcher& dispatcher, ObjectId object, std::optional<vec2> facing, float heldSeconds);

/// The visitor has entered or left a region.
void crossRegion(Dispatcher& dispatcher, const Region& region, bool entering);

/// The level unit vector along an object's -Y, which is how it wants to be faced.
vec2 frontOf(const mat4& localToWorld);

} // namespace ageview::world
