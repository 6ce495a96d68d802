// One line for each kind of thing that can be worked by hand.
#pragma once

#include "inspect/offers.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// Plays it either way, or holds it at any time.
void drawControls(Workspace& workspace, const inspect::Playable& playable);
/// Runs it, in any of its states, or fast-forwards or resets it.
void drawControls(Workspace& workspace, scene::ResponderId id);
void drawControls(Workspace& workspace, scene::ExcludeRegionId id);
void drawControls(Workspace& workspace, scene::VariableId id);

void drawOffers(Workspace& workspace, const std::vector<inspect::Offer>& offers);
/// "Enable everything" and "Walk through exclude regions".
void drawLiberties(Workspace& workspace);

/// The moves that the game has for the object, if it is a character. Choosing one loads and plays it.
void drawMoves(Workspace& workspace, scene::ObjectId object);

} // namespace ageview::ui
