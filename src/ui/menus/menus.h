// Each opens a menu that hangs from `anchor`.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

Rect atPointer();

/// Every action.
void openMainMenu(Workspace& workspace, const Rect& anchor);
/// The ages beside this one, and the recent ones.
void openAgesMenu(Workspace& workspace, const Rect& anchor);
void openExportMenu(Workspace& workspace, const Rect& anchor);
void openThingMenu(Workspace& workspace, const Subject& subject, const Rect& anchor);
/// Link-in points, bookmarks, exits and dialogs.
void openPlacesMenu(Workspace& workspace, const Rect& anchor);
/// How this age is drawn.
void openPictureMenu(Workspace& workspace, const Rect& anchor);

} // namespace ageview::ui
