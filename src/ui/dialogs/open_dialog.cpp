#include "base/platform.h"
#include "base/text.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/folder_browser.h"
#include "ui/installed_games.h"
#include "ui/popups.h"
#include "ui/widgets/fields.h"

namespace ageview::ui {
namespace {

/// In a game's folder the ages come first, wherever in it they are.
std::vector<FolderBrowser::Entry> agesAndPagesIn(const fs::path& folder, const std::vector<fs::path>& paths) {
    std::vector<FolderBrowser::Entry> entries;
    for (const fs::path& age : format::findAges(folder)) {
        entries.push_back({format::stemOf(age), Icon::Age, age, "age"});
    }
    for (const fs::path& path : paths) {
        if (format::hasExtension(path, ".prp")) {
            entries.push_back({utf8(path.filename()), Icon::Page, path, "page"});
        }
    }
    return entries;
}

class OpenDialog : public Dialog {
public:
    explicit OpenDialog(fs::path folder) : start_(std::move(folder)) { closesOnNewAge = true; }

    [[nodiscard]] Rect place() const override { return centeredDialog(760, 500); }

    bool takeError(const std::string& text) override {
        error_ = text;
        return true;
    }

    void draw(Workspace& workspace, Rect area) override {
        if (!browser_) {
            begin(workspace);
        }
        drawDialogTitle(workspace, area, "Open an age, a page or a game");
        area = area.inset(12_px, 0);
        area.cutBottom(12_px);
        const fs::path before = browser_->folder();
        const auto open = [&](const std::optional<fs::path>& path) {
            if (path) {
                error_.clear();
                workspace.open(*path);
            }
        };
        open(browser_->drawPath(area.cutTop(28_px)));
        drawStatus(workspace, area);
        area.cutTop(8_px);
        open(browser_->drawPlaces(area.cutLeft(std::min(180_px, area.width() / 3))));
        area.cutLeft(8_px);
        ImGui::PushID(utf8(before).c_str()); // A new field for each folder, which starts empty.
        const Field field{"Filter", "Type a name, or paste a path", Icon::Search, std::exchange(arrived_, false),
                          ImGuiInputTextFlags_EnterReturnsTrue};
        if (textField(area.cutTop(28_px), field, filter_)) {
            open(isPath() ? browser_->choose(before / pathFromUtf8(split(trim(filter_), "\"").front()))
                          : browser_->chooseFirst(filter_));
            arrived_ = true;
        }
        ImGui::PopID();
        area.cutTop(4_px);
        open(browser_->drawEntries(area, isPath() ? "" : filter_,
                                   "There are no ages here. A game keeps them in its dat folder."));
        if (browser_->folder() != before) {
            filter_.clear();
            error_.clear();
            arrived_ = !ImGui::GetIO().NavVisible || ImGui::GetIO().WantTextInput;
        }
    }

private:
    [[nodiscard]] bool isPath() const { return filter_.find_first_of("/\\") != std::string::npos; }

    void begin(const Workspace& workspace) {
        std::vector<FolderBrowser::Entry> places;
        for (const fs::path& game : findInstalledGames(platform::rootFolders(), platform::homeFolder())) {
            places.push_back({utf8(game.filename()), Icon::Open, game});
        }
        const fs::path firstGame = places.empty() ? platform::homeFolder() : places.front().path;
        std::ranges::move(FolderBrowser::usualPlaces(), std::back_inserter(places));
        for (const std::string& file : workspace.preferences.recentFiles) {
            const fs::path path = pathFromUtf8(file);
            places.push_back({format::stemOf(path), Icon::Age, path});
            start_ = start_.empty() && !workspace.isDemo(path) ? path.parent_path() : start_;
        }
        browser_.emplace(agesAndPagesIn, std::move(places));
        browser_->enter(start_.empty() ? firstGame : start_);
    }

    void drawStatus(const Workspace& workspace, Rect& area) const {
        const viewer::Loading* loading = workspace.awaitedLoad();
        const std::string text = loading ? "Loading " + utf8(loading->path.filename()) : error_;
        if (!text.empty()) {
            const ImU32 color = loading ? palette::kMuted : palette::kError;
            area.cutTop(8_px);
            Rect row = area.cutTop(paragraphHeight(text, area.width() - 36_px));
            drawIcon(row.cutLeft(28_px).cutTop(16_px), loading ? Icon::Waiting : Icon::Error, color);
            row.cutLeft(8_px);
            drawParagraph(row, text, {color});
        }
    }

    fs::path start_;
    std::optional<FolderBrowser> browser_;
    std::string filter_;
    std::string error_;
    bool arrived_ = true;
};

} // namespace

std::shared_ptr<Dialog> openingDialog(fs::path folder) {
    return std::make_shared<OpenDialog>(std::move(folder));
}

} // namespace ageview::ui
