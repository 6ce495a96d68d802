#include "ui/home/home.h"

#include "base/text.h"
#include "ui/bar.h"
#include "ui/dialogs/dialogs.h"
#include "ui/home/banner.h"
#include "ui/home/card_grid.h"
#include "ui/home/sidebar.h"
#include "ui/menus/menu_rows.h"
#include "ui/viewport/toasts.h"

namespace ageview::ui {
namespace {

void drawOrder(Workspace& workspace, Rect& row) {
    static constexpr std::array kOrders{"Last visited", "By name"};
    const Button spec{.name = "Order",
                      .icon = Icon::Sort,
                      .label = kOrders.at(workspace.preferences.sortByName ? 1 : 0),
                      .opensMenu = true,
                      .dimmed = true};
    if (const Rect place = row.cutRight(spec.width(row.height())); button(place, spec)) {
        openChoice(
            workspace, place, 130_px, kOrders.size(),
            [](Workspace& w, std::size_t i) {
                return MenuItem{.label = kOrders.at(i), .on = w.preferences.sortByName == (i == 1)};
            },
            [](Workspace& w, std::size_t i) { w.preferences.sortByName = i == 1; });
    }
    row.cutRight(8_px);
}

void drawTopRow(Workspace& workspace, Rect row) {
    if (Workspace::narrow()) {
        drawSidebarButton(workspace, row);
    }
    drawOrder(workspace, row);
    const Action& search = actionOf(ActionId::Search);
    const std::string typed(workspace.screen.menu || workspace.screen.dialog ? "" : trim(workspace.input.typed));
    if (searchBox(row.cutLeft(480_px), search.label, "Search ages, objects, textures, commands", search.keyName()) ||
        !typed.empty()) {
        workspace.openDialog(paletteDialog(typed));
    }
}

void drawEmptyPage(Workspace& workspace, const Rect& area) {
    const HomePage::Kind kind = workspace.screen.homePage.kind;
    if (kind == HomePage::Kind::Bookmarks) {
        emptyState(area, Icon::Bookmark, "In an age, B keeps the view and all that you have operated.");
    } else if (kind == HomePage::Kind::Photos) {
        emptyState(area, Icon::Photos,
                   fmt::format("In an age, {}+P composes a photo and F12 saves one at once.", commandKeyName()));
    }
}

} // namespace

void Home::drawPage(Workspace& workspace, Rect area) {
    const float margin = Workspace::narrow() ? 12_px : 32_px;
    area.cutTop(Workspace::narrow() ? 12_px : 20_px);
    drawTopRow(workspace, area.cutTop(32_px).inset(margin, 0));
    area.cutTop(16_px);

    const HomePage page = workspace.screen.homePage;
    const bool turned = std::exchange(shownPage_, page) != page;
    workspace.screen.homeCursor = turned ? std::nullopt : workspace.screen.homeCursor;
    const std::vector<Shelf>& shelves = shelves_.get(workspace.library.version(), workspace.library.busy(), page,
                                                     workspace.preferences, [&] { return shelvesOf(workspace, page); });
    if (shelves.front().cards.empty()) {
        drawEmptyPage(workspace, area);
    }
    {
        const RewoundScrolling rewound(turned);
        scrolling("cards", area, margin, [&] {
            if (page.kind == HomePage::Kind::Overview) {
                drawBanner(workspace);
            }
            drawShelves(workspace, shelves, area.height() - ImGui::GetCursorPosY());
            nextRow(4_px);
        });
    }
    Rect free = area.inset(margin + 12_px, 12_px);
    const Rect besideChips = drawChips(workspace, free, progress_.due(workspace));
    drawToasts(workspace, free, besideChips);
}

void Home::draw(Workspace& workspace) {
    workspace.screen.home = true; // It stays while an age loads.
    Rect area = wholeWindow();
    if (!Workspace::narrow()) {
        const Rect sidebar = area.cutLeft(216_px);
        region("Sidebar", sidebar, palette::kPanel, [&] { drawSidebar(workspace, sidebar); });
    }
    region(
        "Home", area, palette::kWell, [&] { drawPage(workspace, area); }, RegionKind::Back);
}

} // namespace ageview::ui
