#pragma once

#include "base/file_chooser.h"
#include "ui/screen.h"

namespace ageview::ui {

struct FileQuestion {
    platform::FileChoice choice;
    std::function<void(Workspace&, const fs::path&)> take; ///< May throw Error.
    std::function<std::shared_ptr<Dialog>()> ownDialog;    ///< For where the system's is absent, broken or unwanted.
    std::function<void(Rect)> drawOptions;                 ///< If there are any, they are asked for first.
};

/// Shows the system's dialog, and in the window a note that waits for it.
void ask(Workspace& workspace, FileQuestion question);

} // namespace ageview::ui
