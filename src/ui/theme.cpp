#include "ui/theme.h"

#include "scene/text/typeface.h"

#include <array>
#include <cmath>
#include <string_view>

namespace ageview::ui {
namespace {

constexpr float kFontPixels = 16;

void setColors(ImGuiStyle& style) {
    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    set(palette::kText, {ImGuiCol_Text});
    set(palette::kMuted, {ImGuiCol_TextDisabled});
    set(palette::kPanel, {ImGuiCol_WindowBg, ImGuiCol_Tab, ImGuiCol_TableHeaderBg});
    set(palette::kWell, {ImGuiCol_FrameBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(IM_COL32(38, 42, 50, 255), {ImGuiCol_PopupBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(IM_COL32(54, 59, 70, 255),
        {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TabActive, ImGuiCol_HeaderHovered,
         ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(IM_COL32(72, 79, 94, 255), {ImGuiCol_ButtonHovered, ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered});
    set(IM_COL32(255, 173, 51, 70),
        {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
    set(IM_COL32(255, 173, 51, 130), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(palette::kAccent,
        {ImGuiCol_CheckMark, ImGuiCol_PlotHistogram, ImGuiCol_SeparatorActive, ImGuiCol_ScrollbarGrabActive});
    set(IM_COL32(0, 0, 0, 0), {ImGuiCol_ScrollbarBg});
    set(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
}

void buildFont(float scale, float density) {
    // Latin, Greek and Cyrillic letters, punctuation, arrows and the minus sign.
    static constexpr std::array<ImWchar, 11> kGlyphs{0x20,   0x17F,  0x391,  0x45F,  0x2010, 0x2026,
                                                     0x2190, 0x2193, 0x2212, 0x2212, 0};
    const std::string_view file = scene::ownFontFile();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                   std::round(kFontPixels * scale * density), &config, kGlyphs.data());
    io.FontGlobalScale = 1 / density;
}

} // namespace

void applyTheme(float scale, float density) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {3, 2};
    style.IndentSpacing = 10;
    style.FrameBorderSize = 1;
    style.ScrollbarSize = 11;
    style.GrabMinSize = 8;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
    style.WindowRounding = style.PopupRounding = 6;
    style.ScaleAllSizes(scale);
    setColors(style);
    ImGui::GetStyle() = style;
    buildFont(scale, density);
}

float scaled(float pixels) {
    return std::round(pixels * ImGui::GetFontSize() / kFontPixels);
}

} // namespace ageview::ui
