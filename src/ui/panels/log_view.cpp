#include "ui/panels/log_view.h"

#include "base/text.h"
#include "inspect/log.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

/// Goes on in the same line if the word fits there.
void makeRoomFor(std::string_view word, float indent) {
    ImGui::SameLine(0, ImGui::CalcTextSize(" ").x);
    if (ImGui::CalcTextSize(printable(word).c_str()).x > ImGui::GetContentRegionAvail().x &&
        ImGui::GetCursorPosX() > indent) {
        ImGui::NewLine();
    }
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), indent));
}

void drawEntry(Workspace& workspace, const world::LogEntry& entry) {
    const scene::Scene& scene = workspace.document().scene;
    const std::string time = fmt::format("{:.1f}", world::secondsAt(entry.step));
    const float indent = std::max(scaled(38), ImGui::CalcTextSize((time + "  ").c_str()).x);
    ImGui::BeginGroup();
    text(time, palette::kMuted);
    for (int id = 0; const inspect::Phrase& phrase : inspect::phrasesOf(scene, entry)) {
        if (phrase.record) {
            makeRoomFor(phrase.text, indent);
            ImGui::PushID(id++);
            if (link(phrase.text)) {
                workspace.reveal(inspect::builtFrom(scene, phrase.record));
            }
            ImGui::PopID();
            continue;
        }
        for (const std::string_view word : split(phrase.text, " ")) {
            if (word == "," || word == ":") {
                ImGui::SameLine(0, 0);
            } else {
                makeRoomFor(word, indent);
            }
            text(word, inspect::isRefusal(entry) ? palette::kAccent : palette::kText);
        }
    }
    ImGui::EndGroup();
    nameControl(inspect::sentenceOf(scene, entry));
}

} // namespace

void drawLog(Workspace& workspace, float height) {
    const std::deque<world::LogEntry>& log = workspace.document().state().log;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, palette::kWell);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
    ImGui::BeginChild("log", {0, height}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    if (log.empty()) {
        wrapped("Nothing has happened yet.", palette::kMuted);
    }
    for (std::size_t i = 0; i < log.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        drawEntry(workspace, world::LogEntry(log[i]));
        ImGui::PopID();
    }
    // It follows new entries, unless the user has scrolled up to read.
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) {
        ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

} // namespace ageview::ui
