#include "inspect/figures.h"
#include "inspect/wording.h"
#include "ui/drawer/tabs.h"
#include "ui/menus/menu_rows.h"
#include "ui/menus/menus.h"
#include "ui/widgets/fields.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

constexpr std::array kPhases{"sky", "opaque", "transparent"};

std::size_t drawsShown(const Picture& picture) {
    return std::min(picture.shown().draws.size(), picture.inspection.drawCount.value_or(picture.shown().draws.size()));
}

void stopAfter(Picture& picture, std::size_t count) {
    picture.inspection.drawCount = count < picture.shown().draws.size() ? std::optional(count) : std::nullopt;
}

/// The row of a draw, which selects its part and layer. Returns the room for the rest of its text.
Rect drawDrawRow(Workspace& workspace, std::size_t index, Rect row, bool stops) {
    Picture& picture = *workspace.picture;
    const plan::Draw& draw = picture.shown().draws[index];
    const scene::SpanId span = picture.shown().spanOf(draw);
    const std::string name = inspect::drawText(picture.shown(), draw);
    const bool selected = stops ? picture.inspection.drawCount == index + 1
                                : workspace.selected().part == span &&
                                      (!workspace.selected().layer || workspace.selected().layer == draw.pass->base());
    const Touch state = listRow(fmt::format("{}  {}", index + 1, name), row, selected);
    if (state.lingers) {
        tooltip(name, fmt::format("{}: {}; depth {}; level {}", picture.scene->layers[draw.pass->base()].origin.name,
                                  inspect::blendText(draw.pass->blend), inspect::depthText(*draw.pass),
                                  inspect::renderLevelText(picture.scene->spans[span].renderLevel)));
    }
    if (state || state.arrived) {
        if (stops) {
            stopAfter(picture, index + 1);
        }
        const bool alone = workspace.document().visibility.isolation.has_value();
        workspace.run(alone ? viewer::Command(command::SelectPart{span}) : command::Select{span});
        if (workspace.selected().part == span) {
            workspace.run(command::SelectLayer{span, draw.pass->base()});
        }
    } else if (state.rightClicked) {
        openThingMenu(workspace, inspect::ownerOf(*picture.scene, span), atPointer());
    }
    row = row.inset(6_px, 0);
    drawText(row.cutLeft(30_px), inspect::figure(static_cast<double>(index + 1)), kRightCaption);
    row.cutLeft(10_px);
    takeText(row, name, {index < drawsShown(picture) ? palette::kText : palette::kMuted}, stops ? 0.75F : 0.48F);
    return row;
}

void openViewMenu(Workspace& workspace, const Rect& anchor) {
    std::vector<std::pair<plan::ViewName, MenuItem>> views;
    for (const plan::ViewPlan& plan : workspace.picture->frame.views) {
        views.emplace_back(nameOf(plan.view),
                           MenuItem{.label = inspect::viewText(plan),
                                    .detail = inspect::countText(plan.draws.size(), "draw"),
                                    .on = nameOf(plan.view) == nameOf(workspace.picture->shown().view)});
    }
    openChoice(
        workspace, anchor, 360_px, views.size(), [views](Workspace&, std::size_t i) { return views[i].second; },
        [views](Workspace& w, std::size_t i) {
            w.picture->inspection.view = views[i].first;
            w.picture->inspection.drawCount.reset();
        });
}

void drawStepper(Workspace& workspace, Rect row) {
    Picture& picture = *workspace.picture;
    const Button view{.name = "View of the frame",
                      .label = inspect::viewText(picture.shown()),
                      .hint = "Shadows and reflections are drawn before the picture",
                      .look = Button::Look::Raised,
                      .opensMenu = true};
    if (const Rect place = row.cutLeft(std::min(view.width(24_px), 0.35F * row.width())); button(place, view)) {
        openViewMenu(workspace, place);
    }
    row.cutLeft(4_px);
    if (buttonAtRight(row, {.name = "Depth buffer",
                            .label = "Depth",
                            .hint = "In place of the colours; near is white",
                            .on = picture.inspection.showDepth})) {
        picture.inspection.showDepth = !picture.inspection.showDepth;
    }
    const std::size_t total = picture.shown().draws.size();
    const std::size_t count = drawsShown(picture);
    if (buttonAtLeft(row, {.name = "One draw fewer", .icon = Icon::Remove, .enabled = count > 0}, 0)) {
        stopAfter(picture, count - 1);
    }
    if (buttonAtRight(row, {.name = "One draw more", .icon = Icon::Add, .enabled = count < total}, 0)) {
        stopAfter(picture, count + 1);
    }
    if (float share = total == 0 ? 1 : static_cast<float>(count) / static_cast<float>(total);
        slider(row, "Draws", share)) {
        stopAfter(picture, std::lround(share * static_cast<float>(total)));
    }
}

void drawPixelEvent(Workspace& workspace, const render::PixelEvent& event, Rect row) {
    row = drawDrawRow(workspace, event.draw, row, false);
    const Rgba color = toRgba({event.color, 1});
    drawSwatch(row.cutRight(14_px).withHeight(14_px), event.color);
    row.cutRight(8_px);
    if (row.width() > 230_px) {
        drawText(row.cutRight(88_px), fmt::format("{}, {}, {}", color.r, color.g, color.b), kRightCaption);
    }
    const std::string outcome = !event.passedDepthTest ? "failed the depth test"
                                : event.wroteDepth     ? "passed, wrote depth"
                                                       : "passed, kept depth";
    takeText(row,
             outcome +
                 (event.feet > 0 && row.width() > 200_px ? fmt::format(" at {} ft", inspect::figure(event.feet)) : ""),
             {palette::kMuted, Font::Caption, 1, true}, 0.88F);
    drawIcon(row.cutRight(14_px), event.passedDepthTest ? Icon::Check : Icon::Close,
             event.passedDepthTest ? palette::kGood : palette::kError);
}

void drawPixelHistory(Workspace& workspace, Rect area) {
    const Picture& picture = *workspace.picture;
    if (!picture.tracedPixel || picture.pixelHistory.empty()) {
        emptyState(area, Icon::Click,
                   picture.tracedPixel ? "No draw covered that pixel: it has the background's colour."
                                       : "Click the picture to list every draw that covered that pixel.");
        return;
    }
    drawText(area.cutTop(32_px).inset(14_px, 0),
             fmt::format("History of the pixel at {}, {}", picture.tracedPixel->x, picture.tracedPixel->y), kCaption);
    scrolling("history", area, 8_px, [&] {
        visibleRows(picture.pixelHistory.size(), 24_px, [&](std::size_t i, Rect row) {
            if (picture.pixelHistory[i].draw < picture.shown().draws.size()) {
                drawPixelEvent(workspace, picture.pixelHistory[i], row);
            }
        });
    });
}

} // namespace

void drawFrameTab(Workspace& workspace, Rect area) {
    const Picture& picture = *workspace.picture;
    Rect draws = area.cutLeft(std::floor(0.46F * area.width()));
    const std::size_t before = drawsShown(picture);
    drawStepper(workspace, draws.cutTop(32_px).inset(8_px, 4_px));
    scrolling("draws", draws, 8_px, [&] {
        if (drawsShown(picture) != before) {
            scrollToRow(std::max<std::size_t>(drawsShown(picture), 1) - 1, 24_px);
        }
        visibleRows(picture.shown().draws.size(), 24_px, [&](std::size_t i, Rect row) {
            drawText(drawDrawRow(workspace, i, row, true),
                     kPhases[static_cast<std::size_t>(picture.shown().draws[i].phase)], kRightCaption);
        });
    });
    fill(area.cutLeft(1_px), palette::kLine);
    drawPixelHistory(workspace, area);
}

} // namespace ageview::ui
