#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "ui/opening.h"

namespace ageview::ui {
namespace {

/// The groups at the left, and the actions of one of them at the right.
class MainMenu {
public:
    void operator()(Workspace& workspace) {
        Rect area = nextRow(std::min(13 * 28_px, wholeWindow().height() - 80_px));
        scrolling("groups", area.cutLeft(112_px), 0, [&] { drawGroups(); });
        fill(area.cutLeft(13_px).centered({1_px, area.height()}), palette::kLine);
        scrolling("actions", area, 0, [&] {
            for (const Action& action : actions()) {
                if (action.group == group_) {
                    menuItem(workspace, action);
                }
            }
        });
    }

private:
    void drawGroups() {
        std::string_view last;
        for (const Action& action : actions()) {
            if (std::exchange(last, action.group) == action.group) {
                continue;
            }
            Rect row = nextRow(28_px);
            const Touch state = touch(action.group, row, Sighting::Role::Area);
            group_ = state.hovered || state.arrived || state.pressed ? action.group : group_;
            fill(row, group_ == action.group ? palette::kLine : 0, 6_px);
            drawIcon(row.cutRight(24_px), Icon::Right, palette::kMuted);
            drawText(row.inset(10_px, 0), action.group);
        }
    }

    std::string group_ = actions().front().group;
};

} // namespace

Rect atPointer() {
    return Rect::at(fromIm(ImGui::GetMousePos()), vec2(0));
}

void openMainMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 440_px, MainMenu()});
}

void openAgesMenu(Workspace& workspace, const Rect& anchor) {
    std::vector<fs::path> ages = workspace.catalog->neighbours();
    const std::size_t neighbours = ages.size();
    for (const std::string& file : workspace.preferences.recentFiles) {
        if (std::ranges::count(ages, pathFromUtf8(file), viewer::spelledAlike) == 0) {
            ages.push_back(pathFromUtf8(file));
        }
    }
    workspace.openMenu(
        {anchor, 280_px, [ages, neighbours](Workspace& w) {
             menuItem(w, actionOf(ActionId::Open));
             divider(4_px);
             visibleRows(ages.size(), 28_px, [&](std::size_t i, Rect row) {
                 const bool open = w.holds(ages[i]);
                 if (menuItem(w, row, {w.titleOf(ages[i]), Icon::Age, i < neighbours ? "" : "recent", open})) {
                     openAge(w, ages[i]);
                 }
             });
         }});
}

void openExportMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 280_px, [](Workspace& w) {
                            for (const ActionId id : {ActionId::ExportAge, ActionId::ExportSelection, ActionId::Photo,
                                                      ActionId::Tour, ActionId::CopyView}) {
                                menuItem(w, actionOf(id));
                            }
                        }});
}

} // namespace ageview::ui
