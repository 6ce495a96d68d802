#include "inspect/figures.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "ui/setting_rows.h"

namespace ageview::ui {
namespace {

void actionSwitch(Workspace& workspace, ActionId id) {
    const Action& action = actionOf(id);
    if (bool on = action.isOn(workspace); switchRow(nextRow(28_px).inset(8_px, 0), action.label, on)) {
        perform(action, workspace);
    }
}

void drawPictureMenu(Workspace& workspace) {
    menuHeading("In this age only");
    actionSwitch(workspace, ActionId::Fog);
    actionSwitch(workspace, ActionId::Shadows);

    const format::Environment& age = workspace.document().pose.environment;
    plan::Settings settings = workspace.document().settings;
    const auto feet = [&](const char* label, std::optional<float>& value) {
        return overrideRow<float>(label, value, age.yon, [=](const Rect& rect, float& edited) {
            const bool changed =
                slider(rect, label, edited, {10, 1e6F, true}, inspect::figure(std::round(edited)) + " ft");
            edited = std::round(edited);
            return changed;
        });
    };
    bool changed = feet("Far plane", settings.farPlane);
    changed |= feet("Draw only within", settings.distanceLimit);
    changed |= overrideRow<vec3>("Background", settings.background, age.clearColor,
                                 [](const Rect& rect, vec3& color) { return colorField(rect, "Background", color); });
    if (changed) {
        workspace.run(command::ChangeSettings{settings, "Change the picture"});
    }
    divider(4_px);
    for (const ActionId id : {ActionId::Orthographic, ActionId::SpawnMarkers, ActionId::Bounds, ActionId::Statistics}) {
        actionSwitch(workspace, id);
    }
}

} // namespace

void openPictureMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 360_px, drawPictureMenu});
}

} // namespace ageview::ui
