#include "ui/viewport/viewport.h"

#include "ui/photo/photo_mode.h"
#include "ui/photo/taking.h"
#include "ui/steering.h"
#include "ui/viewport/inspect_controls.h"
#include "ui/viewport/overlays.h"
#include "ui/viewport/prompts.h"
#include "ui/viewport/toasts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"

namespace ageview::ui {
namespace {

bool isSplit(const Workspace& workspace) {
    return workspace.preferences.inspecting && workspace.screen.compared;
}

float splitPlace(const Workspace& workspace, const Rect& area) {
    return std::round(area.min.x + workspace.screen.split * area.width());
}

void refreshPicture(Workspace& workspace, const Document& document, float cropShare = 1) {
    const bool inspecting = workspace.preferences.inspecting;
    Picture& picture = *workspace.picture;
    picture.inspection.outlinePixels = static_cast<int>(2_px * ImGui::GetIO().DisplayFramebufferScale.x);
    try {
        picture.refresh(document,
                        {.outline = inspecting,
                         .grid = (document.visibility.isolation && cropShare == 1) ||
                                 (inspecting && workspace.preferences.showGrid),
                         .compared = isSplit(workspace) ? workspace.screen.compared : std::nullopt,
                         .covered = static_cast<bool>(document.viewedTexture),
                         .cropShare = cropShare,
                         .adapts = workspace.preferences.adaptResolution},
                        ImGui::GetTime());
    } catch (const Error& error) {
        workspace.reportError(error.what());
    }
    if (picture.backlog().any) {
        wakeIn(0);
    } else if (picture.lowered()) {
        wakeIn(AdaptiveResolution::kRestSeconds);
    }
}

void drawPicture(const Workspace& workspace, const Rect& area, float brightness) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const auto show = [&](const render::gl::Target& target, float from, float to) {
        list->AddImage(textureId(target.colorTexture()), {from, area.min.y}, {to, area.max.y},
                       {(from - area.min.x) / area.width(), 1}, {(to - area.min.x) / area.width(), 0},
                       ImGui::GetColorU32({brightness, brightness, brightness, 1}));
    };
    const float split = isSplit(workspace) ? splitPlace(workspace, area) : area.max.x;
    show(workspace.picture->target(), area.min.x, split);
    if (!isSplit(workspace)) {
        return;
    }
    show(workspace.picture->comparedTarget(), split, area.max.x);
    const vec2 knob(split, std::round(area.max.y - std::min(68_px, 0.3F * area.height())));
    fill({{split - 1_px, area.min.y}, {split + 1_px, area.max.y}}, IM_COL32_WHITE);
    list->AddCircleFilled(toIm(knob), 13_px, IM_COL32_WHITE);
    drawIcon({knob - vec2(8_px, 0), knob}, Icon::Left, palette::kWell);
    drawIcon({knob, knob + vec2(8_px, 0)}, Icon::Right, palette::kWell);
}

} // namespace

bool Viewport::steer(Workspace& workspace, const Rect& area) {
    viewer::Steering steering = steeringOf(workspace);
    const bool moves = steering.move != vec3(0) || steering.turnRadians != vec2(0);
    if (isSplit(workspace)) {
        const float split = splitPlace(workspace, area);
        if (const auto dragged = draggedEdge("Split", {{split - 8_px, area.min.y}, {split + 8_px, area.max.y}}, 0)) {
            workspace.screen.split = std::clamp((*dragged - area.min.x) / area.width(), 0.02F, 0.98F);
        }
    }
    pointer_.take(workspace, area, steering);
    if (workspace.screen.draft.previewAt && (moves || steering.turnRadians != vec2(0))) {
        stepOutOfTour(workspace);
    }
    workspace.viewer.advance(steering);
    if (moves) {
        wakeIn(0);
    }
    return moves;
}

Rect Viewport::drawAge(Workspace& workspace, const Rect& area, Rect& free, float brightness) {
    const bool moves = steer(workspace, area);
    const Screen& screen = workspace.screen;
    const Document& shown = tourEditor_.advance(workspace);
    const bool masked = screen.photo || &shown != &workspace.document();
    const Rect crop =
        masked ? cropWithin(area, screen.photo ? photoSize(workspace) : filmSize(workspace.preferences)) : area;
    refreshPicture(workspace, shown, crop.height() / area.height());
    drawPicture(workspace, area, brightness);
    if (masked) {
        drawMask(area, crop, screen.photo && workspace.preferences.showThirds);
        screen.photo ? drawPhotoControls(workspace, free) : tourEditor_.draw(workspace, free);
        return free;
    }
    drawMapMarkers(workspace, area);
    Rect corner;
    if (screen.draft.open) {
        tourEditor_.draw(workspace, free);
        corner = free;
    } else if (!workspace.preferences.inspecting) {
        corner = exploreControls_.draw(workspace, free, moves);
    } else {
        drawOverlays(workspace, area);
        corner = drawInspectControls(workspace, free, splitPlace(workspace, area));
    }
    drawPrompts(workspace, free);
    journalView_.draw(workspace, free);
    return corner;
}

void Viewport::draw(Workspace& workspace, const Rect& area) {
    const bool showsProgress = progress_.due(workspace);
    const bool explores = !workspace.hasDocument() || !workspace.preferences.inspecting;
    const float margin = explores && !Workspace::narrow() ? 20_px : 12_px;
    Rect free = area.inset(margin, margin);

    if (const Extent pixels = glm::max(Extent(area.size() * fromIm(ImGui::GetIO().DisplayFramebufferScale)), 1);
        workspace.hasDocument() && pixels != workspace.document().size) {
        workspace.run(command::Resize{pixels});
    }
    Rect corner = free; // Where toasts go.
    if (workspace.hasDocument() && workspace.document().viewedTexture) {
        workspace.viewer.advance({.seconds = workspace.input.elapsedSeconds});
        refreshPicture(workspace, workspace.document());
        textureView_.draw(workspace, area, free);
        corner = free;
    } else if (workspace.hasDocument()) {
        corner = drawAge(workspace, area, free,
                         (1 - workspace.viewer.darkness()) * (showsProgress && !workspace.job ? 0.6F : 1));
    }
    const Rect besideChips = drawChips(workspace, free, showsProgress);
    corner.max.y = std::min(corner.max.y, free.max.y);
    drawToasts(workspace, corner, besideChips);
}

} // namespace ageview::ui
