// Asking for a file: in the system's own dialog if it has one, and otherwise in ours.
#pragma once

#include "base/desktop.h"
#include "base/file_chooser.h"
#include "ui/screen.h"

namespace ageview::ui {

/// For an age, a page, a photo or a route.
void askWhatToOpen(Workspace& workspace);
/// For a folder to add to the library.
void askForGame(Workspace& workspace);

/// Ours. It stays until what was chosen has opened. With no folder it starts where the user's games are.
std::shared_ptr<Dialog> openingDialog(fs::path folder, const char* title = "Open an age, a page or a game");

struct SaveRequest {
    std::string title;
    std::string name;                    ///< As a game has it. The file's is made from it.
    std::vector<std::string> extensions; ///< With their dots. The first is offered. An empty one is for a folder.
    std::function<void(Workspace&, const fs::path&)> save;
    platform::UserFolder usualFolder = platform::UserFolder::Documents; ///< Until anything has been saved.
    std::function<void(Rect)> drawOptions;                              ///< In one row.
};

void askWhereToSave(Workspace& workspace, const SaveRequest& request);

} // namespace ageview::ui
