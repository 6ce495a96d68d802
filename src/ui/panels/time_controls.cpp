#include "ui/panels/time_controls.h"

#include "base/text.h"
#include "ui/action_controls.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {

float timelineHeight(const Workspace& workspace) {
    const bool shown = workspace.document->scene.animated() && !workspace.panelsHidden;
    return shown ? ImGui::GetFrameHeight() + 2 * scaled(5) : 0;
}

void drawTimeline(Workspace& workspace) {
    Document& document = *workspace.document;
    Timeline& timeline = document.timeline;
    ImGui::SetCursorPos({scaled(2), ImGui::GetWindowHeight() - timelineHeight(workspace) + scaled(5)});
    actionButton(workspace, "Pause");
    ImGui::SameLine(0, scaled(3));
    actionButton(workspace, "Restart");

    // The slider covers the minute that the time is in, and does not turn over while it is held.
    constexpr double kMinute = 60;
    const double first = kMinute * std::floor(document.shot.seconds / kMinute);
    const double last = first + kMinute - 0.01;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-scaled(84));
    ImGui::SliderScalar("##time", ImGuiDataType_Double, &document.shot.seconds, &first, &last, "%.2f s",
                        ImGuiSliderFlags_NoInput);
    timeline.scrubbing = ImGui::IsItemActive();
    nameControl("Time");
    tooltip("Seconds since the age was loaded");

    constexpr std::array kSpeeds{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 10.0F, 100.0F, 1000.0F};
    std::vector<std::string> labels(kSpeeds.size());
    std::ranges::transform(kSpeeds, labels.begin(), [](float speed) { return fmt::format("{:g}×", speed); });
    auto index = static_cast<int>(std::ranges::find(kSpeeds, timeline.speed) - kSpeeds.begin());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-scaled(2));
    choice("##Speed of time", index, labels);
    timeline.speed = kSpeeds[index];
}

void drawAnimationControls(Document& document, scene::AnimationId id) {
    const scene::Animation& animation = document.scene.animations[id];
    const bool whole = animation.record->name == "(Entire Animation)";
    const std::string name =
        document.scene.objects[animation.master].origin.name + (whole ? "" : ": " + toUtf8(animation.record->name));
    ImGui::PushID(static_cast<int>(id.index));
    for (const bool backwards : {true, false}) {
        if (button(backwards ? "←" : "→", backwards ? "Play it backwards" : "Play it")) {
            document.timeline.play(document.shot, document.pose, id, backwards);
        }
        nameControl((backwards ? "Reverse " : "Play ") + name);
        ImGui::SameLine(0, scaled(2));
    }
    const vec2 corner = fromIm(ImGui::GetCursorScreenPos()) + fromIm(ImGui::GetStyle().FramePadding);
    const scene::Clock& clock = animation.clock;
    float time = document.pose.animator().timeOf(id, document.shot.seconds);
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderFloat("##time", &time, std::max(clock.begin, -1e9F), std::min(clock.end, 1e9F), "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        hold(document.shot, id, time);
    }
    nameControl(name);
    tooltip(fmt::format("{}, at {:.2f} s of {:.3g} to {:.3g}", name, time, clock.begin, clock.end));
    drawFitted(corner, ImGui::GetItemRectSize().x - scaled(12), name, palette::kText);
    ImGui::PopID();
}

} // namespace ageview::ui
