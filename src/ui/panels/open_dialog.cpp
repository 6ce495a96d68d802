#include "ui/panels/open_dialog.h"

#include "base/platform.h"
#include "base/text.h"
#include "ui/installed_games.h"
#include "ui/panels/dialogs.h"
#include "ui/widgets.h"

#include <algorithm>

namespace ageview::ui {
namespace {

void go(Workspace& workspace, const fs::path& path) {
    if (isFolder(path)) {
        workspace.screen.browsing = (fs::absolute(path) / "").lexically_normal().parent_path();
    } else {
        workspace.open(path);
    }
}

void drawPlaces(Workspace& workspace, const std::vector<fs::path>& games) {
    int id = 0;
    const auto place = [&](const std::string& name, const fs::path& path) {
        ImGui::PushID(id++);
        if (row(name, false)) {
            go(workspace, path);
        }
        tooltip(utf8(path));
        ImGui::PopID();
    };
    if (!games.empty()) {
        text("Games", palette::kMuted);
    }
    for (const fs::path& game : games) {
        place(utf8(game.filename()), game);
    }
    text("Places", palette::kMuted);
    place("Home", platform::homeFolder());
    for (const fs::path& root : platform::rootFolders()) {
        place(utf8(root), root);
    }
    if (!workspace.preferences.recentFiles.empty()) {
        ImGui::Spacing();
        text("Recent", palette::kMuted);
    }
    for (const std::string& file : workspace.preferences.recentFiles) {
        place(format::stemOf(pathFromUtf8(file)), pathFromUtf8(file));
    }
}

} // namespace

void OpenDialog::list(const fs::path& folder) {
    listed_ = folder;
    typedPath_ = utf8(folder);
    filter_.clear();
    entries_.clear();
    for (const fs::path& age : format::findAges(folder)) {
        entries_.push_back({format::stemOf(age), "age", age});
    }
    std::vector<fs::path> paths = listFolder(folder);
    std::ranges::sort(paths, {}, [](const fs::path& path) { return lowercase(utf8(path.filename())); });
    for (const bool folders : {true, false}) {
        for (const fs::path& path : paths) {
            const std::string name = utf8(path.filename());
            if (!name.starts_with('.') && (folders ? isFolder(path) : format::hasExtension(path, ".prp"))) {
                entries_.push_back({name, folders ? "folder" : "page", path});
            }
        }
    }
}

void OpenDialog::drawEntries(Workspace& workspace) {
    const bool entered = textField("##Filter", filter_, "Search this folder", 0, ImGuiInputTextFlags_EnterReturnsTrue);
    std::vector<const Entry*> shown;
    for (const Entry& entry : entries_) {
        if (containsIgnoringCase(entry.name, filter_)) {
            shown.push_back(&entry);
        }
    }
    if (entered && !shown.empty()) {
        go(workspace, shown.front()->path);
    }
    ImGui::BeginChild("entries");
    if (shown.empty()) {
        wrapped(entries_.empty() ? "There are no ages here. A game keeps them in its dat folder." : "Nothing matches.",
                palette::kMuted);
    }
    visibleRows(shown.size(), [&](std::size_t i) {
        const bool isAge = std::string_view(shown[i]->kind) == "age";
        // The second click of a double click would land on whatever the first one brought up.
        if (row(shown[i]->name, false, shown[i]->kind, isAge ? palette::kAccent : palette::kText) &&
            ImGui::GetIO().MouseClickedLastCount[0] < 2) {
            go(workspace, shown[i]->path);
        }
    });
    ImGui::EndChild();
}

void OpenDialog::draw(Workspace& workspace) {
    if (!workspace.screen.browsing) {
        listed_.reset();
        return;
    }
    if (!listed_) {
        games_ = findInstalledGames(platform::rootFolders(), platform::homeFolder());
    }
    const bool arrived = listed_ != workspace.screen.browsing;
    if (arrived) {
        list(*workspace.screen.browsing);
    }
    bool open = true;
    beginCentered("Open an age, a page or a game folder", {720, 480}, &open);
    if (button("↑", "The folder above")) {
        go(workspace, listed_->parent_path());
    }
    ImGui::SameLine();
    if (textField("##Path", typedPath_, "A path", 0,
                  ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        go(workspace, pathFromUtf8(trim(typedPath_)));
    }
    ImGui::BeginChild("places", {scaled(170), 0}, true);
    drawPlaces(workspace, games_);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginGroup();
    if (arrived) {
        ImGui::SetKeyboardFocusHere();
    }
    drawEntries(workspace);
    ImGui::EndGroup();
    ImGui::End();
    if (!open) {
        workspace.screen.browsing.reset();
    }
}

} // namespace ageview::ui
