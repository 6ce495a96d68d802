#include "inspect/figures.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "ui/things.h"

namespace ageview::ui {
namespace {

void drawObjectItems(Workspace& workspace, scene::ObjectId id) {
    const Document& document = workspace.document();
    const scene::Object& object = document.scene.objects[id];
    if (document.scene.wiring.clickables.contains(id) && menuItem(workspace, {"Operate", Icon::Click})) {
        operate(workspace, id);
    }
    if (std::ranges::count(document.scene.spawnPoints, id) > 0 && menuItem(workspace, {"Go there", Icon::Place})) {
        workspace.run(command::GoToSpawn{object.origin.name});
    }
    const bool sky = !object.spans.empty() && document.pose.spans[object.spans.front()].sky;
    if (!object.spans.empty() && menuItem(workspace, {"Treat as sky", Icon::Sky, "", sky})) {
        world::Overrides overrides = document.visibility.overrides;
        if (overrides.sky.erase(id) == 0) {
            overrides.sky[id] = !sky;
        }
        workspace.run(command::Override{overrides, "Treat as sky"});
    }
}

} // namespace

void openThingMenu(Workspace& workspace, const Subject& subject, const Rect& anchor) {
    const auto content = [subject](Workspace& w) {
        const std::size_t count = w.targets().size();
        drawText(nextRow(26_px).inset(8_px, 0),
                 count > 1 ? inspect::countText(count, "thing") : inspect::originOf(w.scene(), subject).name, kCaption);
        for (const ActionId id : {ActionId::Frame, ActionId::Isolate, ActionId::Hide, ActionId::UsedBy}) {
            menuItem(w, actionOf(id));
        }
        if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
            drawObjectItems(w, *object);
        }
        divider(4_px);
        menuItem(w, actionOf(ActionId::CopyName));
        menuItem(w, actionOf(ActionId::CopyProperties));
        menuItem(w, actionOf(ActionId::ExportSelection), "Export…");
    };
    workspace.openMenu(
        {anchor, 220_px, content, workspace.selected().has(subject) ? std::nullopt : std::optional(subject)});
}

} // namespace ageview::ui
