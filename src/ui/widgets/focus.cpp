#include "ui/widgets/focus.h"

#include "ui/widgets/imgui_versions.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace ageview::ui {
namespace {

struct SidewaysMove {
    int frame = -10;
    ImGuiID nearest = 0;
    float distance = 0;
};

struct KeyFocus {
    Rect focusedRect;
    SidewaysMove sideways;
    bool inPanels = false;
    bool editing = false;
    int enteredInFrame = -10;
    std::vector<ImGuiID> regions; ///< Of the last whole frame.
    std::vector<ImGuiID> regionsSoFar;
};

KeyFocus& keyFocus() {
    static KeyFocus focus;
    return focus;
}

bool currentWindowHasKeys() {
    return panelsHaveKeys() && ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows);
}

std::optional<int> keyForImGui(int key, int modifiers, bool dialogOpen) {
    const bool typing = ImGui::GetIO().WantTextInput;
    const auto onlyIf = [&](bool wanted) { return wanted ? std::optional(key) : std::nullopt; };
    switch (key) {
    case GLFW_KEY_TAB: return onlyIf(dialogOpen);
    case GLFW_KEY_ESCAPE: return onlyIf(keyFocus().editing && !dialogOpen);
    case GLFW_KEY_HOME: return onlyIf(typing);
    case GLFW_KEY_LEFT:
    case GLFW_KEY_RIGHT:
    case GLFW_KEY_UP:
    case GLFW_KEY_DOWN: return onlyIf(typing || (modifiers & (GLFW_MOD_ALT | GLFW_MOD_CONTROL)) == 0);
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return typing ? GLFW_KEY_ENTER : GLFW_KEY_SPACE; // ImGui presses buttons by Space.
    default: return key;
    }
}

} // namespace

void routeKeys(std::optional<int> key, int modifiers, bool dialogOpen) {
    ImGuiIO& io = ImGui::GetIO();
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    KeyFocus& focus = keyFocus();
    if (context.FrameCount == 0) {
        focus = {};
    }
    focus.regions = std::exchange(focus.regionsSoFar, {});
    focus.editing = context.ActiveId != 0 && (io.WantTextInput || activatedByKey());
    const bool popupOpen = !context.OpenPopupStack.empty();
    if (!popupOpen && std::ranges::any_of(io.MouseDown, std::identity()) && !ImGui::IsAnyItemActive()) {
        focus.inPanels = false; // Unless the click turns out to be on a row.
    }
    const ImGuiWindow* edited = io.WantTextInput ? context.ActiveIdWindow : nullptr;
    focus.inPanels |= edited && (edited->RootWindow->Flags & ImGuiWindowFlags_Popup) == 0;
    io.ConfigFlags = focus.inPanels || popupOpen ? io.ConfigFlags | ImGuiConfigFlags_NavEnableKeyboard
                                                 : io.ConfigFlags & ~ImGuiConfigFlags_NavEnableKeyboard;

    giveKeyToImGui(key ? keyForImGui(*key, modifiers, dialogOpen) : std::nullopt, modifiers);
}

bool panelsHaveKeys() {
    return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
}

void giveKeysToPanels(bool given) {
    keyFocus().inPanels = given;
    if (!given) {
        showFocus(false);
        letPointerHover();
    }
}

void noteRegion() {
    keyFocus().regionsSoFar.push_back(ImGui::GetCurrentWindow()->ID);
}

void focusNextRegion(int direction) {
    ImGuiContext& context = *ImGui::GetCurrentContext();
    KeyFocus& focus = keyFocus();
    const std::ptrdiff_t picture = std::ssize(focus.regions);
    const std::ptrdiff_t present =
        focus.inPanels && context.NavWindow
            ? std::ranges::find(focus.regions, context.NavWindow->RootWindow->ID) - focus.regions.begin()
            : picture;
    const std::ptrdiff_t next = (present + direction + picture + 1) % (picture + 1);
    ImGui::ClearActiveID();
    ImGui::GetIO().WantTextInput = false;
    giveKeysToPanels(next != picture);
    if (next != picture) {
        ImGuiWindow* window = ImGui::FindWindowByID(focus.regions[next]);
        ImGui::FocusWindow(window);
        ImGui::NavInitWindow(window, true);
        showFocus(true);
        focus.enteredInFrame = context.FrameCount + 1;
    }
}

bool enteredByKey() {
    return keyFocus().enteredInFrame == ImGui::GetFrameCount() && currentWindowHasKeys();
}

void focusLastControl() {
    if (currentWindowHasKeys() && !ImGui::IsAnyItemActive()) {
        const bool shown = focusIsShown();
        ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
        showFocus(shown);
    }
}

bool catchSidewaysMove(const Rect& rect) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    KeyFocus& focus = keyFocus();
    SidewaysMove& move = focus.sideways;
    const ImGuiID id = ImGui::GetItemID();
    if (move.frame + 1 == context.FrameCount && move.nearest == id && context.NavJustMovedToId == 0) {
        ImGui::SetFocusID(id, ImGui::GetCurrentWindow());
        showFocus(true);
        focus.focusedRect = rect;
        return true;
    }
    if (id == context.NavId) {
        focus.focusedRect = rect;
    } else if (context.NavMoveScoringItems &&
               (context.NavMoveDir == ImGuiDir_Left || context.NavMoveDir == ImGuiDir_Right) &&
               currentWindowHasKeys()) {
        const Rect& from = focus.focusedRect;
        const float gap = context.NavMoveDir == ImGuiDir_Right ? rect.min.x - from.max.x : from.min.x - rect.max.x;
        const float distance = gap + std::abs(rect.center().y - from.center().y);
        if (gap >= 0 && (move.frame != context.FrameCount || distance < move.distance)) {
            move = {context.FrameCount, id, distance};
        }
    }
    return false;
}

void keepSidewaysKeys() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (context.NavMoveDir == ImGuiDir_Left || context.NavMoveDir == ImGuiDir_Right) {
        ImGui::NavMoveRequestCancel();
        keyFocus().sideways = {};
    }
}

bool isEditing() {
    return keyFocus().editing;
}

} // namespace ageview::ui
