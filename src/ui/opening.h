// What becomes of a path that is dropped, typed or chosen.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// An age or a page is loaded, a game is added and shown, a photo leads back to its view, and a route opens for
/// editing.
void openPath(Workspace& workspace, const fs::path& path);

/// The same for what is known to be an age or a page. It asks no drive.
void openAge(Workspace& workspace, const fs::path& path);

/// By its name alone.
bool isPhotoOrRoute(const fs::path& path);

/// Puts it in the library, and shows its ages.
void addGame(Workspace& workspace, const fs::path& folder);

/// With the path that its age has now, if the library knows better: it may have been moved, or never been recorded.
Bookmark located(const Workspace& workspace, Bookmark bookmark);
/// One of the open age's name is taken to be of that age, unless Home is shown.
void goToBookmark(Workspace& workspace, Bookmark bookmark);

} // namespace ageview::ui
