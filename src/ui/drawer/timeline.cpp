#include "ui/drawer/timeline.h"

#include "ui/bar.h"
#include "ui/menus/menu_rows.h"
#include "ui/widgets/fields.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

constexpr std::array kSpeeds{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 10.0F, 100.0F, 1000.0F};

void openSpeedMenu(Workspace& workspace, const Rect& anchor) {
    openChoice(
        workspace, anchor, 110_px, kSpeeds.size(),
        [](Workspace& w, std::size_t i) {
            return MenuItem{.label = fmt::format("{:g}×", kSpeeds[i]), .on = kSpeeds[i] == w.document().playback.speed};
        },
        [](Workspace& w, std::size_t i) {
            w.run(command::SetPlayback{{.paused = w.document().playback.paused, .speed = kSpeeds[i]}});
        });
}

/// It reaches from the start to a minute, and doubles that whenever the time gets there.
void drawScrubber(Workspace& workspace, const Rect& rect) {
    constexpr double kMinute = 60;
    const Document& document = workspace.document();
    double& end = workspace.screen.timelineSeconds;
    end = document.story.seconds < 1 && !document.playback.scrubbing ? kMinute : std::max(end, kMinute);
    while (document.story.seconds > end) {
        end *= 2;
    }
    if (auto share = static_cast<float>(document.story.seconds / end); slider(rect, "Time", share)) {
        workspace.run(command::Seek{share * end});
    }
    if (viewer::Playback playback = document.playback;
        ImGui::IsItemActive() && !std::exchange(playback.scrubbing, true)) {
        workspace.run(command::SetPlayback{playback});
    }
}

} // namespace

void endScrubbing(Workspace& workspace) {
    if (workspace.hasDocument() && workspace.document().playback.scrubbing && !ImGui::IsAnyItemActive()) {
        viewer::Playback playback = workspace.document().playback;
        playback.scrubbing = false;
        workspace.run(command::SetPlayback{playback});
    }
}

void drawTimeline(Workspace& workspace, Rect row) {
    const Document& document = workspace.document();
    const bool paused = document.playback.paused;
    if (buttonAtLeft(row,
                     {.name = paused ? "Play" : "Pause",
                      .icon = paused ? Icon::Play : Icon::Pause,
                      .hint = actionOf(ActionId::Pause).keyName(),
                      .iconColor = palette::kText},
                     0)) {
        perform(actionOf(ActionId::Pause), workspace);
    }
    if (row.width() < 140_px) {
        return;
    }
    actionButton(workspace, row.cutLeft(28_px), ActionId::Restart);
    const Button speed{.name = "Speed of time",
                       .label = fmt::format("{:g}×", document.playback.speed),
                       .font = Font::Caption,
                       .dimmed = true};
    if (const Rect place = row.cutRight(speed.width(28_px)); button(place, speed)) {
        openSpeedMenu(workspace, place);
    }
    drawText(row.cutRight(56_px),
             fmt::format("{:.{}f} s", document.story.seconds, document.story.seconds < 1000 ? 1 : 0),
             {palette::kText, Font::Caption, 1});
    drawScrubber(workspace, row);
}

} // namespace ageview::ui
