#include "scene/exits.h"
#include "ui/action_controls.h"
#include "ui/panels/side_panels.h"
#include "ui/widgets.h"

namespace ageview::ui {
namespace {

void drawSpawnPoints(Workspace& workspace) {
    const Document& document = workspace.document();
    const std::vector<scene::ObjectId>& points = document.scene.spawnPoints;
    if (points.empty()) {
        wrapped("The loaded pages have none.", palette::kMuted);
    }
    visibleRows(points.size(), [&](std::size_t i) {
        if (row(document.scene.objects[points[i]].origin.name, false)) {
            workspace.run(command::GoToSpawn{document.scene.objects[points[i]].origin.name});
        }
    });
}

void drawExits(Workspace& workspace) {
    if (const viewer::Visit* previous = workspace.viewer.journey().previous()) {
        if (row("Back to " + previous->age, false)) {
            workspace.run(command::GoBack());
        }
        tooltip("To where you took the last link (Backspace)");
    }
    const std::map<scene::Link, format::RecordId> exits = exitsOf(workspace.document().scene);
    if (exits.empty()) {
        wrapped("The loaded pages link nowhere.", palette::kMuted);
    }
    for (int id = 0; const auto& [exit, record] : exits) {
        ImGui::PushID(id++);
        if (row(exit.age.empty() ? "An age that a script chooses" : exit.age, false, exit.spawn)) {
            workspace.run(command::FollowLink{exit});
        }
        tooltip("Link there, as " + workspace.document().scene.originOf(record).name + " does");
        ImGui::PopID();
    }
}

void drawDialogs(Workspace& workspace) {
    const Document& document = workspace.document();
    visibleRows(document.scene.dialogs.size(), [&](std::size_t i) {
        const scene::Dialog& dialog = document.scene.dialogs[{static_cast<std::uint32_t>(i)}];
        const std::string& page = document.scene.pages[dialog.origin.page].file.name;
        const bool open = page == document.state().appearance.dialog;
        if (row(page, open)) {
            workspace.act(open ? world::Action(world::action::Answer{false}) : world::action::Show{page});
        }
        tooltip("Show it over the world, as the game does");
    });
}

void drawBookmarks(Workspace& workspace) {
    const Document& document = workspace.document();
    std::vector<Bookmark>& bookmarks = workspace.preferences.bookmarks;
    for (std::size_t i = 0; i < bookmarks.size(); ++i) {
        if (bookmarks[i].age != document.scene.name) {
            continue;
        }
        ImGui::PushID(static_cast<int>(i));
        if (button("Go", "Go to this view")) {
            workspace.run(command::MoveCamera{bookmarks[i].camera});
        }
        ImGui::SameLine();
        textField("##Bookmark name", bookmarks[i].name, "Name", scaled(30));
        ImGui::SameLine();
        if (button("×", "Remove this bookmark")) {
            bookmarks.erase(bookmarks.begin() + static_cast<std::ptrdiff_t>(i));
        }
        ImGui::PopID();
    }
    actionButton(workspace, ActionId::Bookmark);
}

const char* remarkOn(const format::PageFile& file) {
    if (file.path.empty()) {
        return "no file";
    }
    if (file.role == format::PageFile::Role::Unlisted || file.role == format::PageFile::Role::Foreign) {
        return file.role == format::PageFile::Role::Unlisted ? "unlisted" : "borrowed";
    }
    return file.flags & format::ListedPage::kLoadedByScript ? "by script" : "";
}

void drawPages(Workspace& workspace) {
    const Document& document = workspace.document();
    visibleRows(document.scene.pages.size(), [&](std::size_t i) {
        const scene::PageId id{static_cast<std::uint32_t>(i)};
        const format::PageFile& file = document.scene.pages[id].file;
        bool loaded = document.scene.pages[id].use == scene::Page::Use::Whole;
        ImGui::BeginDisabled(file.path.empty() || file.role == format::PageFile::Role::Foreign ||
                             workspace.awaitedLoad());
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        if (checkbox("##load", loaded, loaded ? "Unload this page" : "Load this page")) {
            scene::LoadOptions options = document.loadOptions;
            options.pages[file.name] = loaded;
            workspace.run(command::Reload{options});
        }
        nameControl("Load " + file.name);
        ImGui::PopStyleVar();
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (row(file.name, document.selection.current() == Subject(id), remarkOn(file),
                loaded ? palette::kText : palette::kMuted)) {
            workspace.reveal(id);
        }
    });
}

} // namespace

void drawAgePanel(Workspace& workspace) {
    section("Bookmarks", [&] { drawBookmarks(workspace); });
    section("Link-in points", [&] { drawSpawnPoints(workspace); });
    section("Exits", [&] { drawExits(workspace); });
    if (!workspace.document().scene.dialogs.empty()) {
        section("Dialogs", [&] { drawDialogs(workspace); });
    }
    section("Pages", [&] { drawPages(workspace); });
}

} // namespace ageview::ui
