// Leaving an age, and coming back to where one was.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// Records where the user is, if an age is on screen.
void noteVisit(Workspace& workspace);
/// The same, with its picture.
void noteDeparture(Workspace& workspace);

void addBookmark(Workspace& workspace);
void removeBookmark(Workspace& workspace, std::size_t index);

void goHome(Workspace& workspace);

/// The latest visit; before any, the link-in point of the latest file or of the demo. Nothing if there is neither.
std::optional<LastView> visitToContinue(const Workspace& workspace);
void continueVisit(Workspace& workspace);

/// Of a visit; or of the link-in point, if it stands for that. Nothing until the library has listed that age.
std::optional<viewer::Thumbnail> thumbnailOfVisit(const Workspace& workspace, const LastView& visit);

std::int64_t secondsSince1970();

} // namespace ageview::ui
