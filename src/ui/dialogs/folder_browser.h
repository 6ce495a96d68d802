#pragma once

#include "ui/widgets/icons.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// The part that the file dialogs share: a path, some places to go, and what a folder holds.
class FolderBrowser {
public:
    struct Entry {
        std::string name;
        Icon icon = Icon::File;
        fs::path path;
        const char* detail = "";
    };

    /// `filesIn` lists what is offered in a folder, given its content. Folders are added to that.
    FolderBrowser(std::function<std::vector<Entry>(const fs::path&, const std::vector<fs::path>&)> filesIn,
                  std::vector<Entry> places)
        : filesIn_(std::move(filesIn)), places_(std::move(places)) {}

    /// The user's own folders, and the drives.
    static std::vector<Entry> usualPlaces();

    [[nodiscard]] const fs::path& folder() const { return folder_; }
    [[nodiscard]] bool holdsAges() const { return !entries_.empty() && entries_.front().icon == Icon::Age; }
    void enter(const fs::path& folder);

    // Each goes into a folder that is chosen, and returns any other path.
    std::optional<fs::path> drawPath(Rect row);
    std::optional<fs::path> drawPlaces(const Rect& area);
    std::optional<fs::path> drawEntries(const Rect& area, const std::string& filter, const char* whenEmpty);
    std::optional<fs::path> chooseFirst(const std::string& filter);
    std::optional<fs::path> choose(const fs::path& path);

private:
    const std::vector<const Entry*>& matching(const std::string& filter);
    std::optional<fs::path> drawList(const char* name, const Rect& area, std::size_t count,
                                     const std::function<const Entry&(std::size_t)>& entry);

    std::function<std::vector<Entry>(const fs::path&, const std::vector<fs::path>&)> filesIn_;
    std::vector<Entry> places_;
    fs::path folder_;
    std::string typedPath_;
    std::vector<Entry> entries_;
    int listings_ = 0;
    Memo<std::vector<const Entry*>, int, std::string> matching_;
};

} // namespace ageview::ui
