#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

/// A file browser. In a game's folder it lists the ages first, wherever in it they are.
class OpenDialog {
public:
    void draw(Workspace& workspace);

private:
    struct Entry {
        std::string name;
        const char* kind;
        fs::path path;
    };

    void list(const fs::path& folder);
    void drawEntries(Workspace& workspace);

    std::optional<fs::path> listed_;
    std::vector<Entry> entries_;
    std::vector<fs::path> games_;
    std::string typedPath_;
    std::string filter_;
};

} // namespace ageview::ui
