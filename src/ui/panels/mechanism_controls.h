// One row for each kind of thing that can be worked by hand.
#pragma once

#include "inspect/offers.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// Plays an animation or holds it at any time, runs a responder, switches an exclude region or sets a variable.
void drawOffer(Workspace& workspace, Rect row, const inspect::Offer& offer);

// These take the next rows.
void drawOffers(Workspace& workspace, const std::vector<inspect::Offer>& offers);
/// "Enable everything" and "Walk through exclude regions".
void drawLiberties(Workspace& workspace);
/// The moves that the game has for the object, if it is a character. Choosing one loads and plays it.
void drawMoves(Workspace& workspace, scene::ObjectId object);

} // namespace ageview::ui
