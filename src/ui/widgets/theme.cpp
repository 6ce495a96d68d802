#include "ui/widgets/theme.h"

#include <algorithm>
#include <cmath>

namespace ageview::ui {
namespace {

float& currentScale() {
    static float scale = 1;
    return scale;
}

void setColors(ImGuiStyle& style) {
    using namespace palette;
    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    set(kText, {ImGuiCol_Text});
    set(kMuted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(kDisabled, {ImGuiCol_ScrollbarGrabHovered});
    set(kPanel, {ImGuiCol_WindowBg});
    set(kWell, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(kRaised, {ImGuiCol_PopupBg});
    set(kLine, {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    set(kAccent, {ImGuiCol_NavHighlight});
    set(faint(kAccent, 0.3F), {ImGuiCol_TextSelectedBg});
    set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
    set(IM_COL32(0, 0, 0, 120), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void applyTheme(float scale) {
    currentScale() = scale;
    ImGuiStyle style;
    style.WindowPadding = style.ItemSpacing = style.DisplaySafeAreaPadding = {0, 0};
    style.WindowMinSize = {1, 1};
    style.FramePadding = {8_px, 4_px};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.PopupBorderSize = 1;
    style.ScrollbarSize = 9_px;
    style.GrabMinSize = 12_px;
    style.FrameRounding = style.ScrollbarRounding = 6_px;
    style.PopupRounding = 10_px;
    setColors(style);
    ImGui::GetStyle() = style;
}

float interfaceScale() {
    return currentScale();
}

float scaled(float pixels) {
    return pixels == 0 ? 0 : std::max(std::round(pixels * currentScale()), 1.0F);
}

} // namespace ageview::ui
