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

/// The record itself, or for a master its animation of that name; nothing if it cannot be worked by hand.
std::vector<Offer> offersAt(const scene::Scene& scene, format::RecordId record, const std::string& animation);

/// All that the script's parameters name. First come those whose names, and then ids, are closest to the activator's.
std::vector<Offer> offersOf(const scene::Scene& scene, scene::ScriptId id, format::RecordId activator = {});

/// "Link to Teledahn" where the wiring says so, and otherwise the object's name.
std::string labelOfClick(const scene::Scene& scene, scene::ObjectId object);

} // namespace ageview::inspect
