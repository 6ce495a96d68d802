#include "ui/panels/bars.h"

#include "base/text.h"
#include "ui/actions.h"
#include "ui/widgets.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

void drawRecentFiles(Workspace& workspace) {
    const std::vector<std::string>& files = workspace.preferences.recentFiles;
    if (ImGui::BeginMenu("Open recent", !files.empty())) {
        ImGui::Dummy({scaled(240), 0});
        visibleRows(files.size(), [&](std::size_t i) {
            if (row(utf8(pathFromUtf8(files[i]).filename()), false)) {
                workspace.open(pathFromUtf8(files[i]));
            }
            tooltip(files[i]);
        });
        ImGui::EndMenu();
    }
}

void drawMenu(Workspace& workspace, const char* menu) {
    if (!ImGui::BeginMenu(menu)) {
        nameControl(fmt::format("{} menu", menu));
        return;
    }
    for (const Action& action : actions()) {
        if (action.menu != menu) {
            continue;
        }
        if (ImGui::MenuItem(action.label.c_str(), nameOf(action.key).c_str(), action.checked(workspace),
                            action.enabled(workspace))) {
            perform(action, workspace);
        }
        nameControl(action.label);
        if (&action == &actions().front()) {
            drawRecentFiles(workspace);
        }
    }
    ImGui::EndMenu();
}

const char* hintFor(const Workspace& workspace) {
    if (workspace.screen.viewedTexture) {
        return "Drag to pan, wheel to zoom, Esc to close";
    }
    switch (workspace.document().movement) {
    case Movement::Orbit: return "Orbiting: drag to turn, wheel to zoom. F1 lists all keys";
    case Movement::Walk: return "Walking: click to operate, Shift to run, Space to jump, G to fly. F1 lists all keys";
    default: return "Flying: W A S D to move, drag to look, G to walk. F1 lists all keys";
    }
}

} // namespace

float drawMenuBar(Workspace& workspace) {
    if (ImGui::BeginMainMenuBar()) {
        for (const char* menu : {"File", "Edit", "Camera", "Select", "Time", "View", "Window"}) {
            drawMenu(workspace, menu);
        }
        ImGui::EndMainMenuBar();
    }
    return ImGui::GetFrameHeight();
}

void drawStatusBar(Workspace& workspace) {
    const vec2 start = fromIm(ImGui::GetCursorScreenPos());
    const vec2 size(ImGui::GetWindowWidth(), ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddRectFilled(toIm(start), toIm(start + size), palette::kWell);
    if (!workspace.hasDocument()) {
        return;
    }
    const Document& document = workspace.document();
    const vec3& eye = document.camera.eye;
    ImGui::SetCursorScreenPos(toIm(start + vec2(scaled(10), scaled(4))));
    text(document.scene.name);
    ImGui::SameLine(0, scaled(18));
    text(infoOf(document.settings.mode).label, palette::kMuted);
    ImGui::SameLine(0, scaled(18));
    text(fmt::format("{:.1f}, {:.1f}, {:.1f}", eye.x, eye.y, eye.z), palette::kMuted);
    tooltip("Where the camera is, in feet");
    if (const std::size_t count = document.scene.problems.size() + problemsOf(document.scene, document.state()).size() +
                                  workspace.picture->renderer.problems().size();
        count > 0) {
        ImGui::SameLine(0, scaled(18));
        if (link(counted(count, "problem"))) {
            workspace.screen.tabToShow = Tab::Problems;
        }
    }
    const float hintStart = size.x - ImGui::CalcTextSize(hintFor(workspace)).x - scaled(10);
    if (hintStart > ImGui::GetItemRectMax().x + scaled(18)) {
        ImGui::SameLine(hintStart);
        text(hintFor(workspace), palette::kMuted);
    }
}

} // namespace ageview::ui
