#include "ui/widgets/focus.h"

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

} // namespace

void routeKeys(bool dialogOpen) {
    ImGuiIO& io = ImGui::GetIO();
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    KeyFocus& focus = keyFocus();
    if (context.FrameCount == 0) {
        focus = {};
    }
    focus.regions = std::exchange(focus.regionsSoFar, {});
    focus.editing = context.ActiveId != 0 && (io.WantTextInput || context.ActiveIdSource == ImGuiInputSource_Nav);
    const bool popupOpen = !context.OpenPopupStack.empty();
    if (!popupOpen && std::ranges::any_of(io.MouseDown, std::identity()) && !ImGui::IsAnyItemActive()) {
        focus.inPanels = false; // Unless the click turns out to be on a row.
    }
    const ImGuiWindow* edited = io.WantTextInput ? context.ActiveIdWindow : nullptr;
    focus.inPanels |= edited && (edited->RootWindow->Flags & ImGuiWindowFlags_Popup) == 0;
    io.ConfigFlags = focus.inPanels || popupOpen ? io.ConfigFlags | ImGuiConfigFlags_NavEnableKeyboard
                                                 : io.ConfigFlags & ~ImGuiConfigFlags_NavEnableKeyboard;

    io.KeysDown[GLFW_KEY_TAB] &= dialogOpen;
    io.KeysDown[GLFW_KEY_ESCAPE] &= focus.editing && !dialogOpen;
    if (io.WantTextInput) {
        return;
    }
    io.KeysDown[GLFW_KEY_HOME] = false;
    for (const int arrow : {GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_UP, GLFW_KEY_DOWN}) {
        io.KeysDown[arrow] &= !io.KeyAlt && !io.KeyCtrl;
    }
    // ImGui presses buttons only by Space.
    for (const int enter : {GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER}) {
        io.KeysDown[GLFW_KEY_SPACE] |= std::exchange(io.KeysDown[enter], false);
    }
    // It repeats by the length of frames, and so must take each press for a new one.
    std::ranges::fill(io.NavInputsDownDuration, -1);
}

bool panelsHaveKeys() {
    return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
}

void giveKeysToPanels(bool given) {
    keyFocus().inPanels = given;
    if (!given) {
        ImGui::GetCurrentContext()->NavDisableHighlight = true;
        ImGui::GetCurrentContext()->NavDisableMouseHover = false;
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
        context.NavDisableHighlight = false;
        focus.enteredInFrame = context.FrameCount + 1;
    }
}

bool enteredByKey() {
    return keyFocus().enteredInFrame == ImGui::GetFrameCount() && currentWindowHasKeys();
}

void focusLastControl() {
    if (currentWindowHasKeys() && !ImGui::IsAnyItemActive()) {
        const bool hidden = ImGui::GetCurrentContext()->NavDisableHighlight;
        ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
        ImGui::GetCurrentContext()->NavDisableHighlight = hidden;
    }
}

bool catchSidewaysMove(const Rect& rect) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    KeyFocus& focus = keyFocus();
    SidewaysMove& move = focus.sideways;
    const ImGuiID id = ImGui::GetItemID();
    if (move.frame + 1 == context.FrameCount && move.nearest == id && context.NavJustMovedToId == 0) {
        ImGui::SetFocusID(id, ImGui::GetCurrentWindow());
        ImGui::GetCurrentContext()->NavDisableHighlight = false;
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
