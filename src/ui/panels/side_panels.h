#pragma once

#include "ui/workspace.h"

// The panels that keep nothing of their own between frames. Each needs an open document, and has a file to itself.
namespace ageview::ui {

class Thumbnails;

/// Bookmarks, link-in points, exits and pages.
void drawAgePanel(Workspace& workspace);
/// The log, and all that can be worked by hand.
void drawStatePanel(Workspace& workspace, std::string& filter);
void drawProperties(Workspace& workspace, Thumbnails& thumbnails);
void drawFrameDebugger(Workspace& workspace);
void drawSettings(Workspace& workspace);
void drawProblems(Workspace& workspace);

} // namespace ageview::ui
