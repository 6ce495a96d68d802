#include "base/platform.h"
#include "base/text.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/folder_browser.h"
#include "ui/dialogs/system_dialog.h"
#include "ui/opening.h"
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
        } else if (isPhotoOrRoute(path)) {
            const bool photo = format::hasExtension(path, ".png");
            entries.push_back({utf8(path.filename()), photo ? Icon::Photo : Icon::Route, path});
        }
    }
    return entries;
}

bool isUsersGame(const viewer::Library::Game& game) {
    using Source = viewer::Library::Source;
    return (game.source == Source::Found || game.source == Source::Added) && game.listed &&
           game.listed->trouble.empty();
}

/// That of the latest age, or else of the first game. A dead drive is passed over, since it would stall the dialog.
fs::path startingFolder(const Workspace& workspace) {
    for (const std::string& file : workspace.preferences.recentFiles) {
        const fs::path path = pathFromUtf8(file);
        if ((workspace.library.findAge(path) != nullptr || workspace.holds(path)) && !workspace.isDemo(path)) {
            return path.parent_path();
        }
    }
    const auto game = std::ranges::find_if(workspace.library.games(), isUsersGame);
    return game == workspace.library.games().end() ? platform::homeFolder() : game->path;
}

class OpenDialog : public Dialog {
public:
    OpenDialog(fs::path folder, const char* title) : start_(std::move(folder)), title_(title) { closesOnNewAge = true; }

    [[nodiscard]] Rect place() const override { return centeredDialog(760, 500); }

    bool takeError(const std::string& text) override {
        error_ = text;
        return true;
    }

    void draw(Workspace& workspace, Rect area) override {
        if (!browser_) {
            begin(workspace);
        }
        drawDialogTitle(workspace, area, title_);
        area = area.inset(12_px, 0);
        area.cutBottom(12_px);
        const fs::path before = browser_->folder();
        const auto open = [&](const std::optional<fs::path>& path) {
            if (path) {
                error_.clear();
                openPath(workspace, *path);
            }
        };
        open(browser_->drawPath(area.cutTop(28_px)));
        if (const viewer::Loading* loading = workspace.awaitedLoad()) {
            drawRemark(area, &Rect::cutTop, Icon::Waiting, palette::kMuted,
                       "Loading " + utf8(loading->path.filename()));
        } else {
            drawRemark(area, &Rect::cutTop, Icon::Error, palette::kError, error_);
        }
        offerGame(workspace, area);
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
        for (const viewer::Library::Game& game : workspace.library.games()) {
            if (isUsersGame(game)) {
                places.push_back({game.name, Icon::Open, game.path});
            }
        }
        std::ranges::move(FolderBrowser::usualPlaces(), std::back_inserter(places));
        for (const std::string& file : workspace.preferences.recentFiles) {
            const fs::path path = pathFromUtf8(file);
            places.push_back({format::stemOf(path), Icon::Age, path});
        }
        browser_.emplace(agesAndPagesIn, std::move(places));
        browser_->enter(start_.empty() ? startingFolder(workspace) : start_);
    }

    void offerGame(Workspace& workspace, Rect& area) const {
        if (browser_->holdsAges()) {
            Rect row = area.cutBottom(28_px);
            area.cutBottom(8_px);
            if (buttonAtRight(row, {.name = "Add this game",
                                    .label = "Add this game",
                                    .hint = "Home will show its ages",
                                    .look = Button::Look::Accent,
                                    .font = Font::Heading})) {
                addGame(workspace, browser_->folder());
            }
        }
    }

    fs::path start_;
    const char* title_;
    std::optional<FolderBrowser> browser_;
    std::string filter_;
    std::string error_;
    bool arrived_ = true;
};

} // namespace

void askWhatToOpen(Workspace& workspace) {
    ask(workspace, {{platform::FileChoice::Kind::Open,
                     "Open an age, a page, a photo or a route",
                     startingFolder(workspace),
                     {".age", ".prp", ".png", ".json"}},
                    openPath,
                    [] { return openingDialog({}); }});
}

void askForGame(Workspace& workspace) {
    constexpr const char* kTitle = "Go to the game’s folder";
    const auto add = [=](Workspace& w, const fs::path& folder) {
        format::findAges(folder).empty() ? w.openDialog(openingDialog(folder, kTitle)) : addGame(w, folder);
    };
    ask(workspace, {{platform::FileChoice::Kind::Folder, kTitle}, add, [=] { return openingDialog({}, kTitle); }});
}

std::shared_ptr<Dialog> openingDialog(fs::path folder, const char* title) {
    return std::make_shared<OpenDialog>(std::move(folder), title);
}

} // namespace ageview::ui
