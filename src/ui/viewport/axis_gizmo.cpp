#include "ui/viewport/axis_gizmo.h"

#include "ui/widgets/controls.h"

namespace ageview::ui {
namespace {

struct AxisEnd {
    vec3 direction;
    const char* letter; ///< Empty for a negative end.
    const char* name;
    ImU32 color;
};

} // namespace

void drawAxisGizmo(Workspace& workspace, const Rect& square) {
    std::array<AxisEnd, 6> ends{{{{1, 0, 0}, "X", "Look from the right", palette::kError},
                                 {{0, 1, 0}, "Y", "Look from behind", palette::kGood},
                                 {{0, 0, 1}, "Z", "Look from above", palette::kLink},
                                 {{-1, 0, 0}, "", "Look from the left", palette::kError},
                                 {{0, -1, 0}, "", "Look from the front", palette::kGood},
                                 {{0, 0, -1}, "", "Look from below", palette::kLink}}};
    const plan::Camera camera = workspace.document().camera;
    std::ranges::stable_sort(ends, {}, [&](const AxisEnd& end) { return glm::dot(end.direction, camera.forward()); });
    const auto placeOf = [&](const AxisEnd& end) {
        return glm::round(square.center() +
                          24_px * vec2(glm::dot(end.direction, camera.right()), -glm::dot(end.direction, camera.up())));
    };
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0.6F);
    floating("Axes", square, square.width() / 2, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
        std::array<Touch, 6> states;
        for (std::size_t i = 0; i < ends.size(); ++i) {
            states[i] =
                touch(ends[i].name, Rect::at(placeOf(ends[i]) - 8_px, vec2(16_px)), Sighting::Role::Area, false);
        }
        ImDrawList* list = ImGui::GetWindowDrawList();
        for (std::size_t i = ends.size(); i-- > 0;) {
            const AxisEnd& end = ends[i];
            const bool positive = *end.letter != 0;
            if (positive) {
                list->AddLine(toIm(square.center()), toIm(placeOf(end)), end.color, 2_px);
            }
            list->AddCircleFilled(toIm(placeOf(end)), positive || states[i].hovered ? 8_px : 5_px,
                                  states[i].hovered ? palette::kText : palette::faint(end.color, positive ? 1 : 0.35F));
            drawText(Rect::at(placeOf(end) - 8_px, vec2(16_px)), end.letter, {palette::kWell, Font::Caption, 0.5F});
            if (states[i].lingers) {
                tooltip(end.name);
            }
            if (states[i]) {
                workspace.run(command::LookAlong{-end.direction, workspace.selected().subjects});
            }
        }
        ImGui::PopStyleVar();
    });
    ImGui::PopStyleVar();
}

} // namespace ageview::ui
