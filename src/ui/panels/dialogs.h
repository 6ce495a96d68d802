#pragma once

#include "ui/workspace.h"

// Small things that float over the window or stand in for an age.
namespace ageview::ui {

void drawWelcome(Workspace& workspace);
/// How to move and how to open a game, with its bottom centre at this place, until it is dismissed.
void drawHint(Workspace& workspace, vec2 anchor);
void drawKeySheet(Workspace& workspace);
void drawProgress(Workspace& workspace);
void drawNotices(Workspace& workspace);

/// Starts a window of this size, or as large as its content where that is 0, in the middle of the screen.
void beginCentered(const char* title, vec2 nominalSize, bool* open = nullptr);

} // namespace ageview::ui
