#include "ui/inspect_layout.h"

#include "ui/panels/bars.h"
#include "ui/widgets/controls.h"

namespace ageview::ui {
namespace {

constexpr float kLeastColumnPixels = 240;
constexpr float kLeastDrawerPixels = 140;

/// It yields to the picture in a narrow window.
float columnWidth(float preferred) {
    return std::floor(std::min(scaled(std::max(preferred, kLeastColumnPixels)), 0.4F * wholeWindow().width()));
}

/// The line at a column's left or right edge, which is dragged to change its width.
void columnEdge(const char* name, Rect column, bool atLeft, float& width) {
    const auto cut = atLeft ? &Rect::cutLeft : &Rect::cutRight;
    if (const std::optional<float> x = draggedEdge(name, (Rect(column).*cut)(4_px), 0)) {
        width = std::max(std::round((atLeft ? column.max.x - *x : *x - column.min.x) / interfaceScale()),
                         kLeastColumnPixels);
    }
    fill((column.*cut)(1_px), palette::kLine);
}

} // namespace

InspectLayout::Places InspectLayout::place(Workspace& workspace) {
    const Preferences& preferences = workspace.preferences;
    Rect rest = wholeWindow();
    Places places{.topBar = rest.cutTop(44_px)};
    if (!Workspace::narrow()) {
        places.statusBar = rest.cutBottom(24_px);
        places.properties = rest.cutRight(columnWidth(preferences.rightPanelWidth));
        places.outliner =
            wholeWindow().width() >= 1600_px
                ? rest.cutLeft(columnWidth(preferences.leftPanelWidth))
                : places.properties.cutTop(std::round(preferences.outlinerShare * places.properties.height()));
    }
    const float open =
        std::min(scaled(std::max(preferences.drawerHeight, kLeastDrawerPixels)), std::floor(0.7F * rest.height()));
    places.drawer = rest.cutBottom(workspace.drawerOpen() ? open : 36_px);
    if (Workspace::narrow() && workspace.screen.sheet != Sheet::Shut) {
        places.sheet = rest.cutRight(std::min(300_px, std::floor(0.6F * rest.width())));
    }
    places.picture = rest;
    return places;
}

void InspectLayout::drawColumns(Workspace& workspace, const Places& places) {
    Preferences& preferences = workspace.preferences;
    const bool stacked = places.outliner.min.x == places.properties.min.x;
    region("Outliner", places.outliner, palette::kPanel, [&] {
        columnEdge("Edge of the outliner", places.outliner, stacked,
                   stacked ? preferences.rightPanelWidth : preferences.leftPanelWidth);
        outliner_.draw(workspace, places.outliner);
    });
    region("Properties", places.properties, palette::kPanel, [&] {
        columnEdge("Edge of Properties", places.properties, true, preferences.rightPanelWidth);
        if (stacked) {
            const float top = places.outliner.min.y;
            if (const std::optional<float> y =
                    draggedEdge("Top of Properties", Rect(places.properties).cutTop(6_px), 1)) {
                preferences.outlinerShare = std::clamp((*y - top) / (places.properties.max.y - top), 0.15F, 0.8F);
            }
            fill(Rect(places.properties).cutTop(1_px), palette::kLine);
        }
        Rect area = places.properties;
        area.cutLeft(1_px);
        properties_.draw(workspace, area);
    });
}

void InspectLayout::drawSheet(Workspace& workspace, Rect area) {
    Sheet& sheet = workspace.screen.sheet;
    int tab = sheet == Sheet::Properties ? 1 : 0;
    fill(Rect(area).cutBottom(1_px), palette::kLine);
    area.cutBottom(1_px);
    if (segmented(area.cutTop(32_px).inset(12_px, 0).cutBottom(26_px),
                  {{.name = "Outliner", .label = "Outliner"}, {.name = "Properties", .label = "Properties"}}, tab)) {
        sheet = tab == 0 ? Sheet::Outliner : Sheet::Properties;
    }
    area.min.y -= 4_px;
    tab == 0 ? outliner_.draw(workspace, area) : properties_.draw(workspace, area);
}

void InspectLayout::draw(Workspace& workspace, const Places& places) {
    if (!places.properties.empty()) {
        drawColumns(workspace, places);
        region(
            "Status bar", places.statusBar, palette::kWell, [&] { drawStatusBar(workspace, places.statusBar); },
            RegionKind::Display);
    } else if (!places.sheet.empty()) {
        region("Sheet", places.sheet, palette::kPanel, [&] { drawSheet(workspace, places.sheet); });
    }
    region("Drawer", places.drawer, palette::kPanel, [&] {
        if (const std::optional<float> y = draggedEdge("Top of the drawer", Rect(places.drawer).cutTop(4_px), 1)) {
            const float height = std::round((places.drawer.max.y - *y) / interfaceScale());
            workspace.drawerOpen() = height > kLeastDrawerPixels / 2;
            workspace.preferences.drawerHeight = std::max(height, kLeastDrawerPixels);
        }
        drawer_.draw(workspace, places.drawer);
    });
    region("Top bar", places.topBar, palette::kWell, [&] { drawTopBar(workspace, places.topBar); });
}

} // namespace ageview::ui
