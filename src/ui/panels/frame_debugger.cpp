#include "base/text.h"
#include "inspect/wording.h"
#include "ui/panels/side_panels.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

constexpr std::array<const char*, 3> kPhases{"sky", "opaque", "transparent"};

std::size_t drawsShown(const Picture& picture) {
    return std::min(picture.shown().draws.size(), picture.inspection.drawCount.value_or(picture.shown().draws.size()));
}

void stopAfter(Picture& picture, std::size_t count) {
    picture.inspection.drawCount = count < picture.shown().draws.size() ? std::optional(count) : std::nullopt;
}

/// One line for a draw. Clicking it stops the frame there.
void drawRow(Workspace& workspace, std::size_t index) {
    Picture& picture = *workspace.picture;
    const plan::Draw& draw = picture.shown().draws[index];
    const scene::SpanId span = picture.shown().spanOf(draw);
    const std::string name = fmt::format("{}  {}", index + 1, inspect::drawText(picture.shown(), draw));
    if (row(name, picture.inspection.drawCount == index + 1, kPhases[static_cast<std::size_t>(draw.phase)],
            index < drawsShown(picture) ? palette::kText : palette::kMuted)) {
        stopAfter(picture, index + 1);
        workspace.run(command::Select{span});
    }
    if (ImGui::IsItemHovered()) {
        tooltip(fmt::format("{}\n{}: {}; depth {}; level {}", inspect::drawText(picture.shown(), draw),
                            picture.scene->layers[draw.pass->base()].origin.name, inspect::blendText(draw.pass->blend),
                            inspect::depthText(*draw.pass),
                            inspect::renderLevelText(picture.scene->spans[span].renderLevel)));
    }
}

void drawViewChoice(Picture& picture) {
    ImGui::SetNextItemWidth(-1);
    const bool open = ImGui::BeginCombo("##view", printable(inspect::viewText(picture.shown())).c_str());
    if (!open) {
        nameControl("View of the frame");
        tooltip("A frame is drawn from several views: shadows, reflections, and last the picture");
        return;
    }
    for (int id = 0; const plan::ViewPlan& plan : picture.frame.views) {
        ImGui::PushID(id++);
        if (row(inspect::viewText(plan), nameOf(plan.view) == nameOf(picture.shown().view),
                counted(plan.draws.size(), "draw"))) {
            picture.inspection.view = nameOf(plan.view);
            picture.inspection.drawCount.reset();
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void drawStepper(Picture& picture) {
    const auto total = static_cast<int>(picture.shown().draws.size());
    auto count = static_cast<int>(drawsShown(picture));
    const int before = count;
    ImGui::PushButtonRepeat(true);
    count -= button("−", "One draw fewer") ? 1 : 0;
    ImGui::SameLine(0, scaled(2));
    count += button("+", "One draw more") ? 1 : 0;
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##draws", &count, 0, total, fmt::format("%d of {} draws", total).c_str());
    nameControl("Draws");
    if (count != before) {
        stopAfter(picture, std::max(count, 0));
    }

    bool& depth = picture.inspection.showDepth;
    depth = !button("Colour", "Show the colour buffer after that draw", !depth) && depth;
    ImGui::SameLine(0, scaled(2));
    depth = button("Depth", "Show the depth buffer after that draw; near is white", depth) || depth;
}

void drawPixelHistory(Workspace& workspace) {
    const Picture& picture = *workspace.picture;
    heading("Pixel history");
    if (!picture.tracedPixel) {
        wrapped("Click the scene to list every draw that covered that pixel.", palette::kMuted);
        return;
    }
    if (picture.pixelHistory.empty()) {
        wrapped("No draw covered that pixel: it has the background colour.", palette::kMuted);
        return;
    }
    const float lines = 2 * static_cast<float>(picture.pixelHistory.size()) * ImGui::GetTextLineHeightWithSpacing();
    ImGui::BeginChild("history", {0, std::min(lines, 0.45F * ImGui::GetContentRegionAvail().y)});
    for (const render::PixelEvent& event : picture.pixelHistory) {
        ImGui::PushID(static_cast<int>(event.draw));
        drawRow(workspace, event.draw);
        swatch(event.color);
        ImGui::SameLine();
        const Rgba color = toRgba({event.color, 1});
        text(fmt::format("{}, {}, {}", color.r, color.g, color.b), palette::kMuted);
        tooltip("The pixel's colour after this draw");
        ImGui::SameLine(scaled(118));
        text(!event.passedDepthTest ? "failed the depth test"
             : event.wroteDepth     ? "passed, wrote depth"
                                    : "passed, kept depth",
             event.passedDepthTest ? palette::kGood : palette::kError);
        tooltip(event.feet > 0 ? fmt::format("It is {:.4g} ft deep here", event.feet) : "");
        ImGui::PopID();
    }
    ImGui::EndChild();
}

} // namespace

void drawFrameDebugger(Workspace& workspace) {
    Picture& picture = *workspace.picture;
    drawViewChoice(picture);
    drawStepper(picture);
    drawPixelHistory(workspace);
    heading("Draws, in order");
    ImGui::BeginChild("draws");
    visibleRows(picture.shown().draws.size(), [&](std::size_t i) { drawRow(workspace, i); });
    ImGui::EndChild();
}

} // namespace ageview::ui
