#include "ui/widgets/imgui_versions.h"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace ageview::ui {
namespace {

/// Those that its fields and its navigation use.
constexpr std::array<std::pair<int, decltype(ImGuiKey_Tab)>, 21> kImGuiKeys{{
    {GLFW_KEY_TAB, ImGuiKey_Tab},
    {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
    {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    {GLFW_KEY_UP, ImGuiKey_UpArrow},
    {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
    {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
    {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
    {GLFW_KEY_HOME, ImGuiKey_Home},
    {GLFW_KEY_END, ImGuiKey_End},
    {GLFW_KEY_INSERT, ImGuiKey_Insert},
    {GLFW_KEY_DELETE, ImGuiKey_Delete},
    {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    {GLFW_KEY_SPACE, ImGuiKey_Space},
    {GLFW_KEY_ENTER, ImGuiKey_Enter},
    {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
    {GLFW_KEY_A, ImGuiKey_A},
    {GLFW_KEY_C, ImGuiKey_C},
    {GLFW_KEY_V, ImGuiKey_V},
    {GLFW_KEY_X, ImGuiKey_X},
    {GLFW_KEY_Y, ImGuiKey_Y},
    {GLFW_KEY_Z, ImGuiKey_Z},
}};

ImGuiContext& imGuiContext() {
    return *ImGui::GetCurrentContext();
}

} // namespace

// Each press is given as a new one that lasts a frame. ImGui would otherwise repeat it by the length of frames.
void giveKeyToImGui(std::optional<int> key, int modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = false; // The window gives Cmd as Ctrl.
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
    for (const auto& [glfw, own] : kImGuiKeys) {
        io.AddKeyEvent(own, key == glfw);
        ImGui::GetKeyData(own)->DownDuration = -1;
    }
#else
    io.KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
    io.KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
    io.KeyAlt = (modifiers & GLFW_MOD_ALT) != 0;
    for (const auto& [glfw, own] : kImGuiKeys) {
        io.KeyMap[own] = glfw;
        io.KeysDown[glfw] = key == glfw;
        io.KeysDownDuration[glfw] = -1;
    }
    std::ranges::fill(io.NavInputsDownDuration, -1);
#endif
}

void dropBackEndEvents() {
#if IMGUI_VERSION_NUM >= 18700
    imGuiContext().InputEventsQueue.resize(0);
#endif
}

#if IMGUI_VERSION_NUM >= 19140
bool focusIsShown() {
    return imGuiContext().NavCursorVisible;
}

void showFocus(bool shown) {
    imGuiContext().NavCursorVisible = shown;
}

void letPointerHover() {
    imGuiContext().NavHighlightItemUnderNav = false;
}
#else
bool focusIsShown() {
    return !imGuiContext().NavDisableHighlight;
}

void showFocus(bool shown) {
    imGuiContext().NavDisableHighlight = !shown;
}

void letPointerHover() {
    imGuiContext().NavDisableMouseHover = false;
}
#endif

bool activatedByKey() {
    return imGuiContext().ActiveIdSource != ImGuiInputSource_Mouse &&
           imGuiContext().ActiveIdSource != ImGuiInputSource_None;
}

bool beginChild(const char* name, const ImVec2& size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19090
    return ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened, flags);
#elif IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags | ImGuiWindowFlags_NavFlattened);
#else
    return ImGui::BeginChild(name, size, false,
                             flags | ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void restoreCursor(const ImVec2& cursor) {
    ImGui::SetCursorScreenPos(cursor);
#if IMGUI_VERSION_NUM >= 18900
    ImGui::GetCurrentWindow()->DC.IsSetPos = false;
#endif
}

ImTextureID textureId(unsigned glName) {
    // It is a pointer until 1.91.4, and then a number.
    return (ImTextureID) static_cast<std::uintptr_t>(glName); // NOLINT(performance-no-int-to-ptr)
}

#if IMGUI_VERSION_NUM >= 19200
void setFontDensity(float density) {
    ImGui::GetStyle().FontScaleMain = 1 / density;
    ImGui::GetStyle().FontSizeBase = 0; // That of the first font.
}

float heightOf(const ImFont& font) {
    return font.LegacySize * ImGui::GetStyle().FontScaleMain;
}

bool hasLetter(ImFont& font, ImWchar letter) {
    return font.IsGlyphInFont(letter);
}

const char* wrapAt(ImFont& font, const char* start, const char* end, float width) {
    return font.CalcWordWrapPosition(heightOf(font), start, end, width);
}

void drawIconLetter(ImFont& font, const ImVec2& corner, ImU32 color, ImWchar letter) {
    font.RenderChar(ImGui::GetWindowDrawList(), heightOf(font), corner, color, letter);
}

void buildFontAtlas() {}

void uploadFontAtlas() {}
#else
void setFontDensity(float density) {
    ImGui::GetIO().FontGlobalScale = 1 / density;
}

float heightOf(const ImFont& font) {
    return font.FontSize * ImGui::GetIO().FontGlobalScale;
}

bool hasLetter(ImFont& font, ImWchar letter) {
    return font.FindGlyphNoFallback(letter) != nullptr;
}

const char* wrapAt(ImFont& font, const char* start, const char* end, float width) {
    return font.CalcWordWrapPositionA(ImGui::GetIO().FontGlobalScale, start, end, width);
}

void drawIconLetter(ImFont& font, const ImVec2& corner, ImU32 color, ImWchar letter) {
    // Icons come without a line gap, and ImGui rounds their ascent up by a pixel.
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushTextureID(font.ContainerAtlas->TexID);
    font.RenderChar(list, heightOf(font), {corner.x, corner.y - ImGui::GetIO().FontGlobalScale}, color, letter);
    list->PopTextureID();
}

void buildFontAtlas() {
    ImGui::GetIO().Fonts->Build();
}

void uploadFontAtlas() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}
#endif

} // namespace ageview::ui
