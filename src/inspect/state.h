// What `ageview state` prints.
#pragma once

#include "world/pose.h"
#include "world/state.h"

#include <nlohmann/json.hpp>

namespace ageview::inspect {

/// The pose must be that of the state.
nlohmann::ordered_json stateJson(const world::State& state, const world::Pose& pose, double seconds);

/// The same for people, with only those objects that differ from the moment of loading.
std::string stateText(const world::State& state, const world::Pose& pose, double seconds);

} // namespace ageview::inspect
