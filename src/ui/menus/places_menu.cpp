#include "inspect/wording.h"
#include "scene/exits.h"
#include "ui/home/visits.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "ui/opening.h"
#include "ui/widgets/fields.h"

namespace ageview::ui {
namespace {

class PlacesMenu {
public:
    explicit PlacesMenu(const scene::Scene& scene) : points_(scene.spawnPoints), exits_(exitsOf(scene)) {
        std::ranges::stable_partition(
            points_, [usual = arrivalSpawnPoint(scene, "")](scene::ObjectId id) { return id == usual; });
    }

    void operator()(Workspace& workspace) {
        drawBookmarks(workspace);
        drawSpawnPoints(workspace);
        drawExits(workspace);
        drawDialogs(workspace);
    }

private:
    /// Cuts the room for one off a row, and leaves that for the name.
    static Rect roomForPicture(Rect& row) {
        row = row.inset(4_px, 4_px);
        return row.cutLeft(90_px).cutLeft(80_px);
    }

    /// Returns the room for its name.
    static Rect drawPicture(Workspace& workspace, Rect row, Bookmark bookmark) {
        const Rect room = roomForPicture(row);
        bookmark.path = viewer::spelledAlike(workspace.scene().path);
        fill(room, palette::kWell, 6_px);
        workspace.cardPictures.draw(room, viewer::Thumbnail::of(bookmark), 6_px);
        return row;
    }

    void drawRenaming(Workspace& workspace, const Rect& row, std::size_t index) {
        const Field field{.name = "Bookmark name",
                          .takesKeys = std::exchange(startsRenaming_, false),
                          .flags = ImGuiInputTextFlags_AutoSelectAll};
        textField(drawPicture(workspace, row, workspace.document().bookmarks[index]).withHeight(28_px), field, name_);
        if (ImGui::IsItemDeactivatedAfterEdit() && !name_.empty()) {
            viewer::Bookmarks renamed = workspace.document().bookmarks;
            const std::string before = std::exchange(renamed[index].name, name_);
            workspace.run(command::ChangeBookmarks{renamed, "Rename the bookmark " + before});
        }
        renamed_ = ImGui::IsItemDeactivated() ? std::nullopt : renamed_;
    }

    void drawBookmark(Workspace& workspace, Rect row, std::size_t index) {
        const Bookmark bookmark = workspace.document().bookmarks[index];
        const Rect remove = row.cutRight(28_px).withHeight(26_px);
        const Rect rename = row.cutRight(28_px).withHeight(26_px);
        if (menuRow(workspace, bookmark.name, row)) {
            goToBookmark(workspace, bookmark);
        }
        drawText(drawPicture(workspace, row, bookmark), bookmark.name);
        if (button(rename, {"Rename " + bookmark.name, Icon::Edit})) {
            renamed_ = index;
            name_ = bookmark.name;
            startsRenaming_ = true;
        }
        if (button(remove, {"Remove " + bookmark.name, Icon::Delete})) {
            renamed_.reset();
            removeBookmark(workspace, index);
            workspace.notify({"Removed " + bookmark.name + ". " + commandKeyName() + "+Z brings it back.",
                              Toast::Kind::Remark, "undo"});
        }
    }

    void drawBookmarks(Workspace& workspace) {
        const Action& add = actionOf(ActionId::Bookmark);
        if (menuItem(workspace, {add.label, add.icon, add.keyName()})) {
            workspace.screen.menu->chosen = false; // It stays open, to show the new one.
            addBookmark(workspace);
        }
        for (std::size_t i = 0; i < workspace.document().bookmarks.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            if (workspace.document().bookmarks[i].age == workspace.scene().name) {
                renamed_ == i ? drawRenaming(workspace, nextRow(53_px), i) : drawBookmark(workspace, nextRow(53_px), i);
            }
            ImGui::PopID();
        }
    }

    void drawSpawnPoints(Workspace& workspace) {
        if (!points_.empty()) {
            menuHeading("Link-in points");
        }
        visibleRows(points_.size(), 53_px, [&](std::size_t i, Rect row) {
            const std::string& name = workspace.scene().objects[points_[i]].origin.name;
            if (menuRow(workspace, name, row)) {
                workspace.run(command::GoToSpawn{name});
            }
            // Not where an animation has taken it since, or its picture would be drawn over and over.
            const auto [entry, added] = cameras_.try_emplace(i);
            if (added) {
                entry->second.standAt(workspace.document().pose.objects[points_[i]]);
            }
            workspace.thumbnails->drawPlace(roomForPicture(row), *workspace.picture, workspace.document(),
                                            entry->second);
            drawText(row, inspect::placeText(name));
        });
    }

    void drawExits(Workspace& workspace) const {
        const viewer::Visit* previous = workspace.viewer.journey().previous();
        if (previous || !exits_.empty()) {
            menuHeading("Other ages");
        }
        if (previous) {
            menuItem(workspace, actionOf(ActionId::LinkBack), "Back to " + previous->age);
        }
        for (int id = 0; const auto& [exit, record] : exits_) {
            ImGui::PushID(id++);
            if (menuItem(workspace, {exit.age.empty() ? "An age that a script chooses" : exit.age, Icon::Age,
                                     inspect::placeText(exit.spawn)})) {
                workspace.run(command::FollowLink{exit});
            }
            ImGui::PopID();
        }
    }

    static void drawDialogs(Workspace& workspace) {
        const scene::Scene& scene = workspace.scene();
        if (!scene.dialogs.empty()) {
            menuHeading("Notes and dialogs");
        }
        for (const scene::Dialog& dialog : scene.dialogs) {
            const std::string& page = scene.pages[dialog.origin.page].file.name;
            const bool open = page == workspace.document().state().appearance.dialog;
            if (menuItem(workspace, {page, Icon::Dialog, "", open})) {
                workspace.act(open ? world::Action(world::action::Answer{false}) : world::action::Show{page});
            }
        }
    }

    std::vector<scene::ObjectId> points_; ///< The usual one first.
    std::map<scene::Link, format::RecordId> exits_;
    std::map<std::size_t, plan::Camera> cameras_; ///< Of the link-in points.
    std::optional<std::size_t> renamed_;
    std::string name_;
    bool startsRenaming_ = false;
};

} // namespace

void openPlacesMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 320_px, PlacesMenu(workspace.scene())});
}

} // namespace ageview::ui
