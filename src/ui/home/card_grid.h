#pragma once

#include "ui/home/cards.h"

namespace ageview::ui {

/// Shelves of cards in rows, in a part that scrolls. The arrow keys and Enter work on them.
void drawShelves(Workspace& workspace, const std::vector<Shelf>& shelves, float heightInView);

} // namespace ageview::ui
