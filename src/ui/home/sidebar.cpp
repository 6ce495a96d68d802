#include "ui/home/sidebar.h"

#include "inspect/figures.h"
#include "ui/home/cards.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"

namespace ageview::ui {
namespace {

struct PageRow {
    HomePage page;
    MenuItem item;
    std::optional<Card> game;
};

constexpr std::size_t kPagesBeforeGames = 3;
constexpr std::array kFooterActions{ActionId::Open, ActionId::Keys, ActionId::Settings};

std::vector<PageRow> pageRows(const Workspace& workspace) {
    using Kind = HomePage::Kind;
    const auto count = [](std::size_t number) { return inspect::figure(static_cast<double>(number)); };
    std::vector<PageRow> rows{
        {{Kind::Overview}, {"All ages", Icon::Cards}},
        {{Kind::Bookmarks}, {"Bookmarks", Icon::Bookmark, count(workspace.preferences.bookmarks.size())}},
        {{Kind::Photos}, {"Photos", Icon::Photos, count(workspace.preferences.photos.size())}}};
    std::size_t ages = 0;
    for (const viewer::Library::Game& game : workspace.library.games()) {
        const std::size_t agesOfGame = countAges(workspace, game);
        ages += agesOfGame;
        const bool sound = game.listed && game.listed->trouble.empty();
        if (game.source != viewer::Library::Source::LoneFile) {
            rows.push_back({{Kind::Game, game.path},
                            {game.name,
                             sound         ? Icon::Game
                             : game.listed ? Icon::Warning
                                           : Icon::Waiting,
                             sound ? count(agesOfGame) : ""},
                            cardOf(game)});
        }
    }
    rows.front().item.detail = count(ages);
    const HomePage& shown = workspace.screen.homePage;
    for (PageRow& row : rows) {
        row.item.on = row.page == (shown.kind == Kind::Ages ? HomePage() : shown);
    }
    return rows;
}

Touch sidebarRow(Rect row, const MenuItem& item) {
    row = row.inset(0, 2_px);
    const Touch state = touch(item.label, row, Sighting::Role::Area);
    fill(row, item.on ? palette::kSelected : state.hovered ? palette::kRaised : 0, 6_px);
    row = row.inset(11_px, 0);
    drawIcon(row.cutLeft(18_px), item.icon,
             item.icon == Icon::Warning ? palette::kWarn
             : item.on                  ? palette::kAccent
                                        : palette::kMuted,
             Font::BarIcons);
    row.cutLeft(11_px);
    takeText(row, item.detail, kRightCaption);
    if (drawText(row, item.label, {.font = item.on ? Font::Heading : Font::Body}) && state.lingers) {
        tooltip(item.label);
    }
    return state;
}

void drawActionRow(Workspace& workspace, const Rect& row, ActionId id) {
    if (const Action& action = actionOf(id); sidebarRow(row, {action.label, action.icon, action.keyName()})) {
        perform(action, workspace);
    }
}

void drawPageRows(Workspace& workspace) {
    const std::vector<PageRow> rows = pageRows(workspace);
    for (std::size_t i = 0; i <= rows.size(); ++i) {
        if (i == kPagesBeforeGames) {
            drawText(nextRow(48_px).inset(12_px, 0).cutBottom(32_px), "Games", kCaption);
        }
        if (i == rows.size()) {
            return drawActionRow(workspace, nextRow(36_px), ActionId::AddGame);
        }
        ImGui::PushID(static_cast<int>(i));
        const Touch state = sidebarRow(nextRow(36_px), rows[i].item);
        ImGui::PopID();
        if (state) {
            workspace.screen.homePage = rows[i].page;
        } else if (state.rightClicked && rows[i].game) {
            openCardMenu(workspace, *rows[i].game, atPointer());
        }
    }
}

} // namespace

void drawSidebar(Workspace& workspace, Rect area) {
    Rect brand = area.cutTop(72_px).inset(20_px, 0);
    drawIcon(brand.cutLeft(20_px), Icon::Age, palette::kAccent, Font::LargeIcons);
    brand.cutLeft(10_px);
    drawText(brand, "ageview", {.font = Font::Title});
    area.cutBottom(12_px);
    Rect footer = area.cutBottom(36_px * kFooterActions.size()).inset(12_px, 0);
    scrolling("pages", area, 12_px, [&] { drawPageRows(workspace); });
    for (const ActionId id : kFooterActions) {
        drawActionRow(workspace, footer.cutTop(36_px), id);
    }
}

void drawSidebarButton(Workspace& workspace, Rect& row) {
    const std::vector<PageRow> rows = pageRows(workspace);
    const auto shown = std::ranges::find_if(rows, [](const PageRow& each) { return each.item.on; });
    const MenuItem& item = (shown == rows.end() ? rows.front() : *shown).item;
    const Button spec{
        .name = "Pages", .icon = item.icon, .label = item.label, .look = Button::Look::Raised, .opensMenu = true};
    const Rect place = row.cutLeft(std::min(spec.width(row.height()), row.width() / 3));
    row.cutLeft(8_px);
    if (!button(place, spec)) {
        return;
    }
    workspace.openMenu({place, 260_px, [](Workspace& w) {
                            for (int id = 0; const PageRow& each : pageRows(w)) {
                                ImGui::PushID(id++);
                                w.screen.homePage = menuItem(w, each.item) ? each.page : w.screen.homePage;
                                ImGui::PopID();
                            }
                            menuItem(w, actionOf(ActionId::AddGame));
                            divider(4_px);
                            for (const ActionId id : kFooterActions) {
                                menuItem(w, actionOf(id));
                            }
                        }});
}

} // namespace ageview::ui
