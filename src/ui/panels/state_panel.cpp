#include "base/text.h"
#include "ui/panels/side_panels.h"
#include "ui/panels/time_controls.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Returns whether the user changed it.
bool editValue(scene::Variable::Kind kind, double& value) {
    ImGui::SetNextItemWidth(scaled(64));
    if (kind == scene::Variable::Kind::Boolean) {
        bool on = value != 0;
        const bool changed = ImGui::Checkbox("##value", &on);
        value = on ? 1 : 0;
        return changed;
    }
    if (kind == scene::Variable::Kind::Integer) {
        return ImGui::DragScalar("##value", ImGuiDataType_Double, &value, 0.05F, nullptr, nullptr, "%.0f");
    }
    constexpr double kLeast = 0;
    constexpr double kMost = 0.999;
    return ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &kLeast, &kMost, "%.3f");
}

void drawVariable(Document& document, scene::VariableId id) {
    const scene::Variable& variable = document.scene.variables[id];
    const std::optional<double> now = document.pose.animator().valueOf(id, document.shot.seconds);
    std::map<scene::VariableId, double>& set = document.shot.staging.variables;
    if (double value = now.value_or(0); editValue(variable.kind, value)) {
        // What is stored for the time of day is its value at load.
        const double atLoad = set.contains(id) ? set[id] : variable.initial.value_or(0);
        set[id] = variable.kind == scene::Variable::Kind::TimeOfDay ? glm::fract(atLoad + value - *now) : value;
    }
    nameControl("Value of " + variable.name);
    ImGui::SameLine();
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos()) + vec2(0, ImGui::GetStyle().FramePadding.y);
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    drawFitted(corner, width, variable.name,
               set.contains(id) ? palette::kAccent
               : variable.used  ? palette::kText
                                : palette::kMuted);
    tooltip(
        fmt::format("{}. {}. {}", variable.name,
                    variable.initial ? fmt::format("It starts at {:g}", *variable.initial) : "No .sdl file declares it",
                    variable.used ? "" : "Only the age's own script reads it, so it changes nothing here."));
}

void drawVariables(Document& document, const std::string& filter) {
    std::vector<scene::VariableId> shown;
    for (const scene::VariableId id : document.scene.variables.ids()) {
        if (containsIgnoringCase(document.scene.variables[id].name, filter)) {
            shown.push_back(id);
        }
    }
    if (shown.empty()) {
        wrapped(filter.empty() ? "This age has none." : "Nothing matches.", palette::kMuted);
    }
    visibleRows(shown.size(), [&](std::size_t i) { drawVariable(document, shown[i]); });
    if (!document.shot.staging.variables.empty() &&
        button("Reset", "Back to the values that a first-time visitor gets")) {
        document.shot.staging.variables.clear();
    }
}

void drawAnimations(Document& document, const std::string& filter) {
    const scene::Scene& scene = document.scene;
    std::vector<scene::AnimationId> shown;
    for (const scene::AnimationId id : scene.animations.ids()) {
        const scene::Animation& animation = scene.animations[id];
        if (containsIgnoringCase(scene.objects[animation.master].origin.name, filter) ||
            containsIgnoringCase(animation.record->name, filter)) {
            shown.push_back(id);
        }
    }
    if (shown.empty()) {
        wrapped(filter.empty() ? "The loaded pages have none." : "Nothing matches.", palette::kMuted);
    }
    visibleRows(shown.size(), [&](std::size_t i) { drawAnimationControls(document, shown[i]); });
}

} // namespace

void drawStatePanel(Workspace& workspace, std::string& filter) {
    textField("##Search state", filter, "Search by name");
    ImGui::BeginChild("state");
    section("Age variables", [&] { drawVariables(*workspace.document, filter); });
    section("Animations", [&] { drawAnimations(*workspace.document, filter); });
    ImGui::EndChild();
}

} // namespace ageview::ui
