// From the names in a history to the things of a scene, and back.
#pragma once

#include "world/history.h"

namespace ageview::world {

Target targetOf(const Scene& scene, RecordId record);

// Each is none, or empty, if the scene has nothing of that name.
/// Of namesakes, one that can be clicked.
ObjectId findObject(const Scene& scene, const Target& target);
VariableId findVariable(const Scene& scene, std::string_view name);
ResponderId findResponder(const Scene& scene, const Target& target);
ExcludeRegionId findExcludeRegion(const Scene& scene, const Target& target);
std::vector<ClockId> findClocks(const Scene& scene, const action::Play& play);

/// The clocks that a command for this animation reaches from a master, a layer animation or a forwarder.
std::vector<ClockId> clocksAt(const Scene& scene, RecordId receiver, std::string_view animation);

// These throw Error, with similar names, if the scene has nothing of that name.
ObjectId objectNamed(const Scene& scene, const std::string& name);
ObjectId spawnPointNamed(const Scene& scene, const std::string& name);
VariableId variableNamed(const Scene& scene, const std::string& name);
void requireTarget(const Scene& scene, const Action& action);

} // namespace ageview::world
