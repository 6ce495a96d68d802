// What is the same for a thing of the age wherever it appears: its icon, its clicks, and what can be done to it.
#pragma once

#include "inspect/kinds.h"
#include "ui/widgets/controls.h"
#include "ui/workspace.h"

namespace ageview::ui {

Icon iconOf(inspect::Kind kind);

/// For its row in a list: a click or an arrow key selects, Ctrl adds, twice frames, and a right-click opens its menu.
void answerRow(Workspace& workspace, const Subject& subject, const Touch& state);
/// Its name as a link, from the left end of a row.
void thingLink(Workspace& workspace, Rect& row, const Subject& subject, std::string_view name = {});
/// In the picture's place. The selection stays if it uses the texture, so that its UV layout shows.
void openTexture(Workspace& workspace, scene::TextureId id);

/// Clicks a clickable, wherever the visitor is.
void operate(Workspace& workspace, scene::ObjectId id);

bool hasAnythingToHide(Workspace& workspace, const Subject& subject);
bool isHidden(Workspace& workspace, const Subject& subject);

// These concern the workspace's targets.
bool canHide(Workspace& workspace);
bool areHidden(Workspace& workspace);
bool canToggleIsolation(Workspace& workspace);
bool areIsolated(Workspace& workspace);
void toggleIsolation(Workspace& workspace);
void copyNames(Workspace& workspace);
void copyProperties(Workspace& workspace);

} // namespace ageview::ui
