#include "ui/bar.h"
#include "ui/menus/menus.h"
#include "ui/panels/bars.h"

namespace ageview::ui {
namespace {

void drawRightEnd(Workspace& workspace, Rect& row) {
    Bar bar(workspace, 28_px, 4_px);
    if (Workspace::narrow()) {
        bar.add({.name = "Outliner and Properties", .icon = Icon::Sidebar, .on = workspace.screen.sheet != Sheet::Shut},
                [](Workspace& w, const Rect&) {
                    const Sheet first = w.selected().subjects.empty() ? Sheet::Outliner : Sheet::Properties;
                    w.screen.sheet = w.screen.sheet == Sheet::Shut ? first : Sheet::Shut;
                });
    }
    for (const ActionId id : {ActionId::Undo, ActionId::Redo}) {
        bar.add(id).iconColor = palette::kText;
    }
    bar.separate();
    Button& live = bar.add(ActionId::Watch, "Live reload");
    live.hint = live.on ? "On: the age is reloaded when its files change" : "Off";
    live.iconColor = live.on ? palette::kGood : 0;
    live.dimmed = !std::exchange(live.on, false);
    bar.add({.name = "Export…",
             .icon = Icon::Export,
             .label = "Export…",
             .look = Button::Look::Raised,
             .font = Font::Heading},
            openExportMenu);
    bar.draw(row.cutRight(bar.fit(0.5F * row.width())));
    row.cutRight(12_px);
}

void drawPlaceSwitch(Workspace& workspace, Rect& row) {
    std::vector<Button> places{{"Explore", Icon::Explore, "Explore", "Tab"},
                               {"Inspect", Icon::Inspect, "Inspect", "Tab"}};
    if (segmentedWidth(places, row.height()) + 180_px > row.width()) {
        places[0].label = places[1].label = "";
    }
    if (int place = 1; segmented(row.cutLeft(segmentedWidth(places, row.height())), places, place)) {
        perform(actionOf(ActionId::SwitchPlace), workspace);
    }
    row.cutLeft(12_px);
}

/// In the middle of the window, as far as there is room.
void drawSearchBox(Workspace& workspace, const Rect& row) {
    const Action& search = actionOf(ActionId::Search);
    const float width = std::min(360_px, row.width());
    if (width < 120_px) {
        return actionButton(workspace, Rect(row).cutRight(28_px), search.id);
    }
    const Rect box = Rect::at(
        {std::clamp(std::floor(wholeWindow().center().x - width / 2), row.min.x, row.max.x - width), row.min.y},
        {width, row.height()});
    if (searchBox(box, search.label, search.label, search.keyName())) {
        perform(search, workspace);
    }
}

} // namespace

void drawTopBar(Workspace& workspace, Rect bar) {
    Rect row = bar.inset(10_px, 8_px);
    actionButton(workspace, row.cutLeft(28_px), ActionId::Home);
    if (const Rect place = workspace.screen.buttons["Menu"] = row.cutLeft(28_px);
        button(place, buttonFor(workspace, ActionId::Menu))) {
        openMainMenu(workspace, place);
    }
    row.cutLeft(4_px);
    const Button age{.name = "Other ages",
                     .label = workspace.titleOf(workspace.scene().path),
                     .opensMenu = true,
                     .font = Font::Heading};
    if (const Rect place = row.cutLeft(std::min(age.width(28_px), 0.22F * row.width())); button(place, age)) {
        openAgesMenu(workspace, place);
    }
    row.cutLeft(12_px);
    drawRightEnd(workspace, row);
    drawPlaceSwitch(workspace, row);
    drawSearchBox(workspace, row);
}

} // namespace ageview::ui
