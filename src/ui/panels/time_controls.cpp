#include "ui/panels/time_controls.h"

#include "ui/action_controls.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {

float timelineHeight(const Workspace& workspace) {
    const bool shown = workspace.document().scene.animated() && !workspace.screen.panelsHidden;
    return shown ? ImGui::GetFrameHeight() + 2 * scaled(5) : 0;
}

void drawTimeline(Workspace& workspace) {
    const Document& document = workspace.document();
    viewer::Playback playback = document.playback;
    ImGui::SetCursorPos({scaled(2), ImGui::GetWindowHeight() - timelineHeight(workspace) + scaled(5)});
    actionButton(workspace, ActionId::Pause);
    ImGui::SameLine(0, scaled(3));
    actionButton(workspace, ActionId::Restart);

    // The slider covers the minute that the time is in, and does not turn over while it is held.
    constexpr double kMinute = 60;
    const double first = kMinute * std::floor(document.story.seconds / kMinute);
    const double last = first + kMinute - 0.01;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-scaled(84));
    if (double seconds = document.story.seconds; ImGui::SliderScalar("##time", ImGuiDataType_Double, &seconds, &first,
                                                                     &last, "%.2f s", ImGuiSliderFlags_NoInput)) {
        workspace.run(command::Seek{seconds});
    }
    playback.scrubbing = ImGui::IsItemActive();
    nameControl("Time");
    tooltip("Seconds since the age was loaded");

    constexpr std::array kSpeeds{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 10.0F, 100.0F, 1000.0F};
    std::vector<std::string> labels(kSpeeds.size());
    std::ranges::transform(kSpeeds, labels.begin(), [](float speed) { return fmt::format("{:g}×", speed); });
    auto index = static_cast<int>(std::ranges::find(kSpeeds, playback.speed) - kSpeeds.begin());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-scaled(2));
    choice("##Speed of time", index, labels);
    playback.speed = kSpeeds[index];
    // A button above may have changed it in this frame.
    playback.paused = document.playback.paused;
    if (playback != document.playback) {
        workspace.run(command::SetPlayback{playback});
    }
}

} // namespace ageview::ui
