#include "ui/interface.h"

#include "ui/actions.h"
#include "ui/drawer/timeline.h"
#include "ui/home/home.h"
#include "ui/home/visits.h"
#include "ui/inspect_layout.h"
#include "ui/opening.h"
#include "ui/photo/photo_mode.h"
#include "ui/popups.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/areas.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

namespace ageview::ui {
namespace {

bool editsText(KeyPress press) {
    constexpr std::array kChords{GLFW_KEY_A, GLFW_KEY_C, GLFW_KEY_V, GLFW_KEY_X, GLFW_KEY_Y, GLFW_KEY_Z};
    const bool command = press.key >= GLFW_KEY_F1 || press.key == GLFW_KEY_TAB ||
                         ((press.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL &&
                          std::ranges::count(kChords, press.key) == 0);
    return !command;
}

/// Whether a key goes to its action, and not to the field, the panel or the pop-up that has the keys.
bool reachesAction(const Workspace& workspace, const Action& action, KeyPress press) {
    using enum ActionId;
    if (workspace.screen.dialog || workspace.screen.menu) {
        constexpr std::array kOverPopups{Open, Search, Settings, Keys, Quit, FullScreen};
        if (action.id == Undo || action.id == Redo) {
            return workspace.screen.menu && !isEditing();
        }
        return action.id == StepOut ? workspace.screen.dialog || !isEditing()
                                    : std::ranges::count(kOverPopups, action.id) > 0;
    }
    if (ImGui::GetIO().WantTextInput || action.id == StepOut) {
        return action.id == StepOut ? !isEditing() : !editsText(press);
    }
    if (workspace.atHome() && press.key < GLFW_KEY_ESCAPE &&
        (press.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == 0) {
        return false; // It begins a search.
    }
    return (action.id != Operate && action.id != Continue) || !panelsHaveKeys();
}

} // namespace

Interface::Interface(Host& host, render::Device& device, Preferences preferences, Installation installation)
    : workspace_(host, device, std::move(preferences), std::move(installation)), home_(std::make_unique<Home>()),
      viewport_(std::make_unique<Viewport>()), layout_(std::make_unique<InspectLayout>()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;              // Or ImGui would write into the current folder, which may be a game's.
    io.ConfigInputTextCursorBlink = false; // It would keep an idle window drawing.
}

Interface::~Interface() = default;

void Interface::frame(const Input& input) {
    workspace_.input = input;
    workspace_.poll();
    if (std::exchange(layoutAge_, workspace_.viewer.ageCount()) != workspace_.viewer.ageCount()) {
        layout_ = std::make_unique<InspectLayout>();
    }
    followScale(input.displayScale);
    routeKeys(input.struck ? std::optional(input.struck->key) : std::nullopt, input.modifiers(),
              workspace_.screen.dialog != nullptr);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    workspace_.viewer.setDragging(ImGui::IsAnyMouseDown() || isEditing());
    if (!input.dropped.empty()) {
        openPath(workspace_, input.dropped.front());
    }
    handleKeys();
    endScrubbing(workspace_);
    followPlace();
    layOut();
    drawPopup(workspace_);
    workspace_.cardPictures.poll();
    noteVisitNowAndThen();
    playSounds();
    ImGui::Render();
    wakeRequest_ = takeWakeRequest();
}

std::optional<float> Interface::secondsToNextFrame() const {
    if (workspace_.viewer.moving() && !workspace_.atHome()) {
        return 0;
    }
    const bool busy = workspace_.viewer.loader().current() || workspace_.job || workspace_.viewer.comparing();
    const bool lists = workspace_.library.busy() && (workspace_.atHome() || workspace_.screen.dialog);
    const float poll = busy ? 0.02F : lists ? 0.1F : 0.2F;
    return busy || lists || workspace_.windingDown() ? std::min(poll, wakeRequest_.value_or(poll)) : wakeRequest_;
}

void Interface::followScale(float displayScale) {
    // On a Mac and on Wayland, the units of a window are scaled already.
    const float density = std::max(ImGui::GetIO().DisplayFramebufferScale.x, 1.0F);
    if (const float scale = workspace_.preferences.interfaceScale.value_or(displayScale / density);
        std::exchange(scale_, scale) != scale) {
        applyTheme(scale);
    }
    // The back end makes the first texture itself.
    if (prepareFonts(density) && ImGui::GetFrameCount() > 0) {
        uploadFontAtlas();
    }
}

void Interface::handleKeys() {
    for (KeyPress press : workspace_.input.pressed) {
        press.key = press.key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : press.key;
        const auto action = std::ranges::find_if(actions(), [&](const Action& each) {
            return std::ranges::count(each.keys, press) > 0 && each.enabled(workspace_);
        });
        if (action != actions().end() && reachesAction(workspace_, *action, press)) {
            perform(*action, workspace_);
        }
    }
}

void Interface::followPlace() {
    // Whatever leads to Inspect ends these.
    if (workspace_.preferences.inspecting && (workspace_.screen.photo || workspace_.screen.draft.open)) {
        leavePhotoMode(workspace_);
        closeTourEditor(workspace_);
    }
    const std::string title = workspace_.hasDocument() ? workspace_.scene().name + " - ageview" : "ageview";
    if (std::exchange(title_, title) != title) {
        workspace_.host.setTitle(title);
    }
}

/// In case the program is ended with no warning.
void Interface::noteVisitNowAndThen() {
    constexpr double kSecondsBetween = 15;
    const bool resting = workspace_.input.held.empty() && !ImGui::IsAnyMouseDown();
    if (workspace_.hasDocument() && resting && ImGui::GetTime() > visitNotedAt_ + kSecondsBetween) {
        const Document& document = workspace_.document();
        visitNoted_.get(workspace_.viewer.ageCount(), document.camera, document.story.history, [&] {
            visitNotedAt_ = ImGui::GetTime();
            noteVisit(workspace_);
            return true;
        });
    }
}

void Interface::layOut() {
    if (workspace_.atHome()) {
        return home_->draw(workspace_);
    }
    const bool inspects = workspace_.hasDocument() && workspace_.preferences.inspecting;
    const InspectLayout::Places places =
        inspects ? InspectLayout::place(workspace_) : InspectLayout::Places{.picture = wholeWindow()};
    if (workspace_.picture) {
        workspace_.picture->debugging =
            inspects && workspace_.drawerOpen() && workspace_.screen.tab == DrawerTab::Frame;
    }
    region(
        "Picture", places.picture, palette::kWell, [&] { viewport_->draw(workspace_, places.picture); },
        RegionKind::Back);
    if (inspects) {
        layout_->draw(workspace_, places);
    }
}

void Interface::playSounds() {
    const Preferences& preferences = workspace_.preferences;
    if (const auto trouble =
            ambience_.update(workspace_.viewer, preferences.muted || workspace_.atHome() ? 0 : preferences.volume)) {
        workspace_.notify({*trouble});
    }
}

} // namespace ageview::ui
