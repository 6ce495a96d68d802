// What a visitor can be handed in place of a script that only the game runs, and what a click will do.
#pragma once

#include "world/history.h"

namespace ageview::inspect {

/// An animation of an object or of a layer, and the action that plays it.
struct Playable {
    std::string title;
    scene::ClockId clock;
    world::action::Play play;
};

Playable playableOf(const scene::Scene& scene, scene::AnimationId id);

using Offer = std::variant<scene::ResponderId, Playable, scene::ExcludeRegionId, scene::VariableId>;

/// All that the script's parameters name. First come those whose names, and then ids, are closest to the activator's.
std::vector<Offer> offersOf(const scene::Scene& scene, scene::ScriptId id, format::RecordId activator = {});

/// "Link to Teledahn" where the wiring says so, and otherwise the object's name.
std::string labelOfClick(const scene::Scene& scene, scene::ObjectId object);

} // namespace ageview::inspect
