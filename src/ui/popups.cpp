#include "ui/popups.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/timing.h"

#include <imgui_internal.h>

namespace ageview::ui {
namespace {

void closeImGuiPopups() {
    if (!ImGui::GetCurrentContext()->OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(0, true);
    }
}

/// Below its anchor, or above if there is more room there.
void placeMenu(const Menu& menu, float padding) {
    const Rect room = wholeWindow().inset(8_px, 8_px);
    const float width = std::min(menu.width + 2 * padding, room.width());
    const float below = room.max.y - menu.anchor.max.y - 6_px;
    const float above = menu.anchor.min.y - room.min.y - 6_px;
    const bool rises = above > below && below < 300_px;
    ImGui::SetNextWindowPos({std::clamp(menu.anchor.min.x, room.min.x, std::max(room.max.x - width, room.min.x)),
                             rises ? menu.anchor.min.y - 6_px : menu.anchor.max.y + 6_px},
                            ImGuiCond_Always, {0, rises ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::min(std::max(rises ? above : below, 40_px), 520_px)});
}

void drawMenu(Workspace& workspace, const std::shared_ptr<Menu>& menu) {
    if (!std::exchange(menu->shown, true)) {
        closeImGuiPopups();
        ImGui::OpenPopup("menu");
        wakeIn(0);
    }
    placeMenu(*menu, 6_px);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {6_px, 6_px});
    const bool open = ImGui::BeginPopup("menu", ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (open) {
        menu->content(workspace);
        ImGui::EndPopup();
    }
    if ((!open || menu->chosen) && workspace.screen.menu == menu) {
        workspace.screen.menu.reset();
    }
}

void drawDialog(Workspace& workspace, const std::shared_ptr<Dialog>& dialog) {
    if (!dialog->shown) {
        closeImGuiPopups();
        ImGui::OpenPopup("dialog");
    }
    const Rect place = dialog->place();
    ImGui::SetNextWindowPos(toIm(place.min));
    ImGui::SetNextWindowSize(toIm(place.size()));
    ImGui::PushStyleColor(ImGuiCol_PopupBg, palette::kPanel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 10_px);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool open = ImGui::BeginPopupModal("dialog", nullptr,
                                             ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                                 ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    ImGui::GetCurrentContext()->DimBgRatio = 1; // It would fade in over frames that are never drawn.
    if (open) {
        ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow()); // A change of scale may bring a new panel.
        dialog->draw(workspace, place);
        dialog->shown = true;
        ImGui::EndPopup();
    }
    if (dialog->closesOnClickOutside && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        !ImGui::IsMouseHoveringRect(toIm(place.min), toIm(place.max), false)) {
        workspace.screen.dialog.reset();
    }
}

} // namespace

void drawPopup(Workspace& workspace) {
    // Each is held here, since its content may replace it.
    if (const std::shared_ptr<Menu> menu = workspace.screen.menu) {
        drawMenu(workspace, menu);
    } else if (const std::shared_ptr<Dialog> dialog = workspace.screen.dialog) {
        drawDialog(workspace, dialog);
    }
    if (!workspace.screen.menu && !workspace.screen.dialog) {
        closeImGuiPopups();
    }
}

void drawDialogTitle(Workspace& workspace, Rect& area, std::string_view title) {
    Rect row = area.cutTop(48_px).inset(12_px, 10_px);
    // Not by the arrow keys, which would start there: Esc does the same.
    const Rect close = row.cutRight(28_px);
    const Touch state = touch("Close", close, Sighting::Role::Control, false);
    drawIcon(close, Icon::Close, state.hovered ? palette::kText : palette::kMuted, Font::BarIcons);
    if (state) {
        workspace.screen.dialog.reset();
    }
    row.cutLeft(4_px);
    drawText(row, title, {.font = Font::Title});
}

Rect centeredDialog(float width, float height) {
    return wholeWindow().inset(12_px, 12_px).centered({scaled(width), scaled(height)});
}

} // namespace ageview::ui
