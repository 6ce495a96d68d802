#pragma once

#include "base/files.h"
#include "ui/screen.h"

namespace ageview::ui {

/// Chooses an age, a page, a photo or a route, and stays until that has opened; or adds a game to the library. With no
/// folder it starts where the user's games are.
std::shared_ptr<Dialog> openingDialog(fs::path folder, const char* title = "Open an age, a page or a game");

struct SaveRequest {
    std::string title;
    std::string name;                    ///< As a game has it. The file's is made from it.
    std::vector<std::string> extensions; ///< With their dots. The first is offered. An empty one is for a folder.
    std::function<void(Workspace&, const fs::path&)> save;
    const char* usualFolder = "Documents"; ///< In the home folder, until anything has been saved.
    std::function<void(Rect)> drawOptions; ///< In a row above the name.
};

std::shared_ptr<Dialog> saveDialog(const Workspace& workspace, SaveRequest request);

} // namespace ageview::ui
