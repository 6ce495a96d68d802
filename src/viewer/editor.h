#pragma once

#include "viewer/command.h"
#include "viewer/undo_history.h"

namespace ageview::viewer {

/// Carries out a command that stays within one document, keeping what undo will need.
/// Throws Error, and changes nothing, if the command names something that the scene lacks.
void edit(Document& document, UndoHistory& history, const Command& command);

} // namespace ageview::viewer
