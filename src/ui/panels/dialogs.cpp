#include "ui/panels/dialogs.h"

#include "ui/action_controls.h"
#include "ui/actions.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {

void beginCentered(const char* title, vec2 nominalSize, bool* open) {
    const vec2 screen = fromIm(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(toIm(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(toIm(glm::min(vec2(scaled(nominalSize.x), scaled(nominalSize.y)), screen * 0.96F)));
    ImGui::Begin(title, open, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);

    // What lies around it is dimmed.
    const vec2 min = fromIm(ImGui::GetWindowPos());
    const vec2 max = min + fromIm(ImGui::GetWindowSize());
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushClipRectFullScreen();
    for (const vec4& area : {vec4(0, 0, screen.x, min.y), vec4(0, max.y, screen), vec4(0, min.y, min.x, max.y),
                             vec4(max.x, min.y, screen.x, max.y)}) {
        list->AddRectFilled({area.x, area.y}, {area.z, area.w}, ImGui::GetColorU32(ImGuiCol_ModalWindowDimBg));
    }
    list->PopClipRect();
}

void drawWelcome(Workspace& workspace) {
    if (workspace.awaitedLoad() || workspace.screen.browsing) {
        return;
    }
    const vec2 size(scaled(420), scaled(380));
    ImGui::SetCursorPos(toIm(glm::max((fromIm(ImGui::GetWindowSize()) - size) / 2.0F, 0.0F)));
    ImGui::BeginChild("welcome", toIm(size));
    heading("No age is open");
    wrapped("Open an .age file from a game's dat folder, or drop the file or the game's folder on this window.");
    actionButton(workspace, ActionId::Open);
    const std::vector<std::string>& files = workspace.preferences.recentFiles;
    visibleRows(files.size(), [&](std::size_t i) {
        if (link(files[i])) {
            workspace.open(pathFromUtf8(files[i]));
        }
    });
    ImGui::EndChild();
}

void drawHint(Workspace& workspace, vec2 anchor) {
    if (!workspace.preferences.showHint || workspace.screen.browsing || workspace.screen.keySheetOpen) {
        return;
    }
    ImGui::SetNextWindowPos(toIm(anchor), ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowBgAlpha(0.85F);
    ImGui::Begin("hint", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    const auto keyOf = [](ActionId action) { return nameOf(actionOf(action).key); };
    text(fmt::format("Drag to look around, and move with W A S D. {} walks instead of flying.", keyOf(ActionId::Walk)));
    text(fmt::format("{} shows and hides the inspector, and {} lists all keys.", keyOf(ActionId::HideInterface),
                     keyOf(ActionId::Keys)),
         palette::kMuted);
    if (button("Open your own game…", "Or drop its folder on this window", true)) {
        perform(actionOf(ActionId::Open), workspace);
    }
    ImGui::SameLine();
    if (button("Got it", "Do not show this again")) {
        workspace.preferences.showHint = false;
        workspace.screen.panelsHidden = false;
    }
    ImGui::End();
}

void drawKeySheet(Workspace& workspace) {
    if (!workspace.screen.keySheetOpen) {
        return;
    }
    beginCentered("Keys", {1000, 0}, &workspace.screen.keySheetOpen);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(10), 0});
    if (ImGui::BeginTable("groups", 3, ImGuiTableFlags_SizingStretchSame)) {
        std::string group;
        for (const KeyHelp& help : keyHelp()) {
            if (help.group != group) {
                if (group.empty() || help.group == "Camera" || help.group == "Time") {
                    ImGui::TableNextColumn();
                }
                group = help.group;
                heading(group.c_str());
            }
            text(help.keys);
            ImGui::SameLine(scaled(108));
            wrapped(help.effect, palette::kMuted);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::End();
}

void drawProgress(Workspace& workspace) {
    // A link fades to black first, and most are done by then.
    const viewer::Loading* loading = workspace.awaitedLoad();
    if (!workspace.job && (!loading || glm::fract(workspace.viewer.darkness()) > 0)) {
        return;
    }
    beginCentered(workspace.job ? workspace.job->title : "Loading", {380, 0});
    if (!workspace.job) {
        wrapped(utf8(loading->path.filename()));
    }
    ImGui::ProgressBar((workspace.job ? workspace.job->progress : loading->progress).fraction(), {-1, scaled(6)}, "");
    if (button("Cancel", "Stop it (Esc)")) {
        workspace.cancel();
    }
    ImGui::End();
}

void drawNotices(Workspace& workspace) {
    vec2 anchor = fromIm(ImGui::GetIO().DisplaySize) * vec2(0.5F, 1) - vec2(0, scaled(84));
    for (int number = 0; Notice & notice : workspace.notices) {
        ImGui::SetNextWindowPos(toIm(anchor), ImGuiCond_Always, {0.5F, 1});
        ImGui::Begin(fmt::format("notice {}", number++).c_str(), nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoFocusOnAppearing);
        ImGui::PushTextWrapPos(scaled(520));
        text(notice.text, notice.error ? palette::kError : palette::kText);
        ImGui::PopTextWrapPos();
        if (!notice.error) {
            notice.secondsLeft -= std::min(ImGui::GetIO().DeltaTime, 0.5F);
        } else if (button("Dismiss")) {
            notice.secondsLeft = 0;
        }
        anchor.y -= ImGui::GetWindowHeight() + scaled(6);
        ImGui::End();
    }
    workspace.needsFrame |=
        std::erase_if(workspace.notices, [](const Notice& notice) { return notice.secondsLeft <= 0; }) > 0;
}

} // namespace ageview::ui
