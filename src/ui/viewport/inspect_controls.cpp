#include "ui/viewport/inspect_controls.h"

#include "inspect/figures.h"
#include "ui/bar.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "ui/setting_rows.h"
#include "ui/viewport/axis_gizmo.h"
#include "ui/viewport/overlays.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

Rect drawPill(Bar& bar, const char* name, const Rect& row, float pivot) {
    return bar.drawFloating(name, row, {pivot, 0}, 2_px, 8_px);
}

void openModeMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 220_px, [](Workspace& w) {
                            for (std::size_t mode = 0; const Action& action : actions()) {
                                if (action.id == ActionId::Mode && menuItem(w, action).lingers) {
                                    tooltip(plan::kViewModes[mode].description);
                                }
                                mode += action.id == ActionId::Mode ? 1 : 0;
                            }
                        }});
}

void openComparedMenu(Workspace& workspace, const Rect& anchor) {
    workspace.openMenu({anchor, 220_px, [](Workspace& w) {
                            for (const plan::ViewModeInfo& info : plan::kViewModes) {
                                if (menuItem(w, {.label = info.label, .on = w.screen.compared == info.mode})) {
                                    w.screen.compared = info.mode;
                                }
                            }
                            divider(4_px);
                            slider(labelledRow("Divider"), "Divider", w.screen.split);
                        }});
}

/// The depth mode says what its greys mean.
std::string modeLabel(const Workspace& workspace, plan::ViewMode mode) {
    const vec2 range = workspace.picture->renderer.depthRange();
    return mode != plan::ViewMode::Depth
               ? infoOf(mode).label
               : fmt::format("Depth, {} to {} ft", inspect::figure(range.x), inspect::figure(range.y));
}

/// Returns what is left of the row.
Rect drawViewPills(Workspace& workspace, Rect row) {
    Bar camera(workspace, 28_px, 4_px);
    std::array movements{ActionId::Walk, ActionId::Fly, ActionId::Orbit};
    // Where the last ones go into a menu, the one in use must not.
    std::ranges::stable_partition(movements,
                                  [&](ActionId id) { return row.width() < 640_px && actionOf(id).isOn(workspace); });
    for (const ActionId id : movements) {
        camera.add(id);
    }
    camera.add(buttonFor(workspace, ActionId::Places), openPlacesMenu);
    camera.add(ActionId::Photo);
    row.max.x = drawPill(camera, "Camera", Rect(row).cutRight(0.3F * row.width()), 1).min.x - 8_px;

    Bar mode(workspace, 28_px, 0);
    mode.add({.name = "View mode",
              .icon = Icon::Mode,
              .label = modeLabel(workspace, workspace.document().settings.mode),
              .hint = "1 to 0",
              .opensMenu = true},
             openModeMenu);
    row.min.x = drawPill(mode, "Mode", Rect(row).cutLeft(0.6F * row.width()), 0).max.x + 8_px;

    Bar overlays(workspace, 28_px, 4_px);
    for (const ActionId id :
         {ActionId::Wire, ActionId::Grid, ActionId::LightMarkers, ActionId::Colliders, ActionId::Split}) {
        overlays.add(id);
    }
    overlays.add(buttonFor(workspace, ActionId::PictureSettings), openPictureMenu);
    row.min.x = drawPill(overlays, "Overlays", row, 0).max.x + 8_px;
    return row;
}

/// Beside the divider, as far as the row allows, or else in a row of its own.
void drawComparedPill(Workspace& workspace, Rect row, Rect& free, float split) {
    Bar compared(workspace, 28_px, 0);
    compared.add({.name = "Compared mode",
                  .icon = Icon::Split,
                  .label = modeLabel(workspace, *workspace.screen.compared),
                  .opensMenu = true},
                 openComparedMenu);
    const float width = compared.fit(free.width() - 4_px) + 4_px;
    if (row.width() < width) {
        row = free.cutTop(32_px);
        free.cutTop(8_px);
    }
    row.min.x = std::max(std::min(split + 12_px, row.max.x - width), row.min.x);
    drawPill(compared, "Compared", row, 0);
}

void openLayerMenu(Workspace& workspace, const Rect& anchor, scene::SpanId part) {
    const scene::Material& material = workspace.scene().materials[workspace.scene().spans[part].material];
    std::vector<scene::LayerId> layers = inspect::layersOf(material);
    layers.emplace(layers.begin());
    openChoice(
        workspace, anchor, 300_px, layers.size(),
        [layers](Workspace& w, std::size_t i) {
            return MenuItem{.label = layers[i] ? w.scene().layers[layers[i]].origin.name : "All layers",
                            .on = layers[i] == w.selected().layer};
        },
        [layers, part](Workspace& w, std::size_t i) {
            w.run(command::Narrow{part, layers[i]});
        });
}

} // namespace

void openPartMenu(Workspace& workspace, const Rect& anchor, std::vector<scene::SpanId> parts, bool offersAll) {
    if (offersAll) {
        parts.emplace(parts.begin());
    }
    openChoice(
        workspace, anchor, 340_px, parts.size(),
        [parts](Workspace& w, std::size_t i) {
            const scene::Scene& scene = w.scene();
            const scene::MaterialId material = parts[i] ? scene.spans[parts[i]].material : scene::MaterialId();
            return MenuItem{.label = parts[i] ? inspect::originOf(scene, parts[i]).name : "All parts",
                            .detail = material ? scene.materials[material].origin.name : "",
                            .on = parts[i] == w.selected().part};
        },
        [parts](Workspace& w, std::size_t i) { w.run(command::Narrow{parts[i]}); });
}

void drawBreadcrumb(Workspace& workspace, Rect& free) {
    const scene::Scene& scene = workspace.scene();
    const viewer::Isolation& isolation = *workspace.document().visibility.isolation;
    const auto running = [](const viewer::Command& command) {
        return [=](Workspace& w, const Rect&) { w.run(command); };
    };
    Bar bar(workspace, 28_px, 0);
    bar.add({"Back to the whole age", Icon::Back, scene.name, "Esc"}, running(command::Isolate()));
    bar.separate(Icon::Right);
    const std::size_t count = isolation.subjects.size();
    bar.add({.name = "All that is isolated",
             .label = count > 1 ? inspect::countText(count, "thing")
                                : inspect::originOf(scene, isolation.subjects.back()).name,
             .font = Font::Heading},
            running(command::Narrow()));
    // An object of one part needs no choosing of it.
    const scene::SpanId part = isolation.parts.size() == 1 ? *isolation.parts.begin() : isolation.part;
    if (isolation.parts.size() > 1) {
        bar.separate(Icon::Right);
        bar.add({.name = "Isolated part",
                 .label = part ? inspect::originOf(scene, part).name : "All parts",
                 .opensMenu = true},
                [](Workspace& w, const Rect& at) {
                    if (const std::optional<viewer::Isolation>& shown = w.document().visibility.isolation) {
                        openPartMenu(w, at, {shown->parts.begin(), shown->parts.end()}, true);
                    }
                });
    }
    if (part && scene.spans[part].material) {
        bar.separate(Icon::Right);
        bar.add({.name = "Isolated layer",
                 .label = isolation.layer ? scene.layers[isolation.layer].origin.name : "All layers",
                 .opensMenu = true},
                [part](Workspace& w, const Rect& at) { openLayerMenu(w, at, part); });
    }
    drawPill(bar, "Breadcrumb", free.cutTop(32_px), 0);
    free.cutTop(8_px);
}

Rect drawInspectControls(Workspace& workspace, Rect& free, float split) {
    const Rect between = drawViewPills(workspace, free.cutTop(32_px));
    free.cutTop(8_px);
    Rect corner = free;
    const bool hasGizmo = free.height() >= 180_px && free.width() >= 400_px;
    if (hasGizmo) {
        drawAxisGizmo(workspace, Rect(free).cutRight(72_px).cutTop(76_px).cutBottom(72_px));
        corner.cutTop(84_px);
        free.cutRight(80_px);
    }
    if (workspace.screen.compared) {
        drawComparedPill(workspace, between, free, split);
    }
    if (workspace.document().visibility.isolation) {
        drawBreadcrumb(workspace, free);
    }
    if (workspace.preferences.showStatistics) {
        drawStatistics(workspace, free);
    }
    free.max.x = corner.max.x;
    corner.min.y = std::max(corner.min.y, free.min.y);
    return corner;
}

} // namespace ageview::ui
