// Who has the arrow keys, Enter and Space: the picture, or a panel. In a panel they move and press as ImGui has it.
#pragma once

#include "ui/widgets/rect.h"

#include <optional>

namespace ageview::ui {

/// Call it between frames, with the key that was struck. It gives that to ImGui if ImGui is to act on it.
void routeKeys(std::optional<int> key, int modifiers, bool dialogOpen);

bool panelsHaveKeys();
void giveKeysToPanels(bool given);

/// Makes the current ImGui window one of the stops of `focusNextRegion`.
void noteRegion();
/// After the last region comes the picture. `direction` is -1 or 1.
void focusNextRegion(int direction);
/// Whether the keys have just come to the current window in that way.
bool enteredByKey();
/// Moves the focus to the last control, if its window has the keys.
void focusLastControl();

/// ImGui's Left and Right find only what is level with the focus. Where nothing is, this gives the focus to the nearest
/// control on that side. Call it after each control. Returns whether the focus has just come to that one.
bool catchSidewaysMove(const Rect& rect);

/// Left and Right are the focused control's own, and do not lead away from it.
void keepSidewaysKeys();

/// Whether a field or a slider is being edited, and so has Esc for itself.
bool isEditing();

} // namespace ageview::ui
