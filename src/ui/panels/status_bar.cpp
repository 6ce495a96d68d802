#include "inspect/figures.h"
#include "ui/panels/bars.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

KeyHints hintsFor(const Workspace& workspace) {
    const Document& document = workspace.document();
    if (panelsHaveKeys() && !workspace.screen.menu && !workspace.screen.dialog) {
        return {{"Arrows", "Move"},
                {"Enter", "Press, or frame"},
                {"F6", "Next panel"},
                {"Shift+F10", "Menu"},
                {"Tab", "Explore"}};
    }
    if (document.viewedTexture) {
        return {{"Drag", "Pan"}, {"Wheel", "Zoom"}, {", .", "Previous, next"}, {"Esc", "Close"}};
    }
    const bool map = isMapView(document.camera, document.movement);
    const bool orbits = document.movement == Movement::Orbit;
    KeyHints hints{{"Click", document.visibility.isolation ? "Choose a part" : "Select"},
                   {"Drag", map      ? "Pan"
                            : orbits ? "Orbit"
                                     : "Look"}};
    hints.emplace_back(map || orbits ? "Wheel" : workspace.host.movementKeys().level, map || orbits ? "Zoom" : "Move");
    if (!document.scene.wiring.clickables.empty() && !document.visibility.isolation) {
        hints.emplace_back("Shift+click", "Operate");
    }
    hints.emplace_back("Right-click", "Menu");
    hints.emplace_back("Tab", "Explore");
    return hints;
}

/// Each once, however many passes, shadows and reflections draw it.
std::size_t trianglesInView(const plan::ViewPlan& plan) {
    std::size_t sum = 0;
    for (const plan::Item& item : plan.items) {
        sum += plan.pose->meshOf(item.span).triangleCount();
    }
    return sum;
}

} // namespace

void drawStatusBar(Workspace& workspace, Rect bar) {
    const Picture& picture = *workspace.picture;
    const vec3& eye = workspace.document().camera.eye;
    Rect row = bar.inset(12_px, 0);
    for (const std::string& text :
         {inspect::figure(picture.frameMilliseconds()) + " ms",
          inspect::countText(trianglesInView(picture.plan()), "triangle") + " in view",
          inspect::countText(picture.plan().drawCalls, "draw"),
          fmt::format("{}, {}, {} ft", inspect::figure(eye.x), inspect::figure(eye.y), inspect::figure(eye.z))}) {
        takeText(row, text, kRightCaption);
        row.cutRight(12_px);
    }
    drawKeyHints(row, hintsFor(workspace));
}

} // namespace ageview::ui
