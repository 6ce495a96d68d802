#pragma once

#include "ui/workspace.h"

// The panels that keep nothing of their own between frames. Each needs an open document, and has a file to itself.
namespace ageview::ui {

class Thumbnails;

/// Pages, link-in points and bookmarks.
void drawAgePanel(Workspace& workspace);
/// Age variables and animations.
void drawStatePanel(Workspace& workspace, std::string& filter);
void drawProperties(Workspace& workspace, Thumbnails& thumbnails);
void drawFrameDebugger(Workspace& workspace);
void drawSettings(Workspace& workspace);
void drawProblems(Workspace& workspace);

} // namespace ageview::ui
