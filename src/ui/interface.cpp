#include "ui/interface.h"

#include "ui/actions.h"
#include "ui/panels/bars.h"
#include "ui/panels/dialogs.h"
#include "ui/panels/journal_view.h"
#include "ui/panels/open_dialog.h"
#include "ui/panels/outliner.h"
#include "ui/panels/prompts.h"
#include "ui/panels/side_panels.h"
#include "ui/panels/texture_grid.h"
#include "ui/panels/texture_view.h"
#include "ui/panels/time_controls.h"
#include "ui/panels/viewport.h"
#include "ui/steering.h"
#include "ui/widgets.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr float kSplitterPixels = 5;
constexpr float kLeastPanelPixels = 180;

/// A panel's width, which yields to the scene in a narrow window.
float panelWidth(float preferred) {
    return std::floor(std::min(scaled(preferred), 0.35F * ImGui::GetIO().DisplaySize.x));
}

/// A handle between two areas. `side` is 1 if dragging it to the right widens the panel, else -1.
void splitter(const char* name, float& width, float side, float height) {
    ImGui::SameLine(0, 0);
    ImGui::InvisibleButton(name, {scaled(kSplitterPixels), height});
    nameControl(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  ImGui::GetColorU32(ImGuiCol_SliderGrab));
    }
    if (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0) {
        width =
            std::max((panelWidth(width) + side * ImGui::GetIO().MouseDelta.x) * 100 / scaled(100), kLeastPanelPixels);
    }
    ImGui::SameLine(0, 0);
}

void tab(Workspace& workspace, Tab which, const char* label, const std::function<void()>& content) {
    const bool wanted = workspace.screen.tabToShow == which;
    const bool open = ImGui::BeginTabItem(label, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0);
    nameControl(fmt::format("{} tab", label));
    if (open) {
        workspace.screen.tabToShow = wanted ? std::nullopt : workspace.screen.tabToShow;
        ImGui::BeginChild("content");
        content();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
}

void setDebugging(Picture& picture, bool debugging) {
    picture.debugging = debugging;
    // A frame that stayed half drawn after its slider had gone from sight would be a puzzle.
    if (!debugging) {
        picture.inspection.view = {};
        picture.inspection.drawCount.reset();
        picture.inspection.showDepth = false;
        picture.tracedPixel.reset();
    }
}

void sidePanel(const char* name, vec2 size, const std::function<void()>& tabs) {
    ImGui::BeginChild(name, toIm(size), false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    if (ImGui::BeginTabBar("tabs")) {
        tabs();
        ImGui::EndTabBar();
    }
    ImGui::EndChild();
}

} // namespace

/// The panels that keep something between frames. They are made anew for each document.
struct Interface::Panels {
    Outliner outliner;
    TextureGrid textureGrid;
    TextureView textureView;
    Viewport viewport;
    JournalView journalView;
    OpenDialog openDialog;
    std::string stateFilter;
};

Interface::Interface(Host& host, render::Device& device, Preferences preferences)
    : workspace_(host, device, std::move(preferences)), panels_(std::make_unique<Panels>()) {
    ImGui::GetIO().IniFilename = nullptr; // Or ImGui would write into the current folder, which may be a game's.
}

Interface::~Interface() = default;

void Interface::frame(const Input& input) {
    workspace_.needsFrame = false;
    workspace_.poll();
    followScale(input.displayScale);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    workspace_.viewer.setDragging(ImGui::IsAnyMouseDown());
    handleInput(input);
    if (panelsDocument_ != workspace_.viewer.documentCount()) {
        panelsDocument_ = workspace_.viewer.documentCount();
        panels_ = std::make_unique<Panels>();
    }
    layOut(input);
    playSounds();
    panels_->openDialog.draw(workspace_);
    drawKeySheet(workspace_);
    drawProgress(workspace_);
    drawNotices(workspace_);
    ImGui::Render();
}

std::optional<float> Interface::secondsToNextFrame() const {
    if (workspace_.needsFrame || workspace_.viewer.moving()) {
        return 0;
    }
    if (workspace_.viewer.loader().current() || workspace_.job) {
        return 0.02F;
    }
    const bool fading = std::ranges::any_of(workspace_.notices, [](const Notice& notice) { return !notice.error; });
    if (fading || workspace_.windingDown() || ImGui::GetIO().WantTextInput) {
        return 0.2F;
    }
    return workspace_.viewer.watching ? std::optional(viewer::FileWatcher::kPollSeconds) : std::nullopt;
}

void Interface::followScale(float displayScale) {
    // Not while the slider that sets it is being dragged, since it would move under the pointer.
    const float scale = workspace_.preferences.interfaceScale.value_or(displayScale);
    if (scale != scale_ && (scale_ == 0 || !ImGui::IsAnyMouseDown())) {
        const float density = std::max(ImGui::GetIO().DisplayFramebufferScale.x, 1.0F);
        applyTheme(scale / density, density);
        if (std::exchange(scale_, scale) != 0) {
            ImGui_ImplOpenGL3_DestroyFontsTexture();
            ImGui_ImplOpenGL3_CreateFontsTexture();
        }
    }
}

void Interface::handleInput(const Input& input) {
    if (!input.dropped.empty()) {
        workspace_.open(input.dropped.front());
    }
    for (const KeyPress& press : input.pressed) {
        // While text is typed, only function keys are commands; in the Open dialog, Escape is too.
        const bool escape = press.key == GLFW_KEY_ESCAPE;
        const bool typing = workspace_.screen.browsing ? !escape : ImGui::GetIO().WantTextInput;
        const auto action = std::ranges::find(actions(), press, &Action::key);
        if (action != actions().end() && (!typing || press.key >= GLFW_KEY_F1)) {
            perform(*action, workspace_);
        }
    }
}

void Interface::layOut(const Input& input) {
    const vec2 window = fromIm(ImGui::GetIO().DisplaySize);
    const bool bare = workspace_.screen.panelsHidden && workspace_.hasDocument();
    const float top = bare ? 0 : drawMenuBar(workspace_);
    ImGui::SetNextWindowPos({0, top});
    ImGui::SetNextWindowSize({window.x, window.y - top});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("ageview", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(3);

    const float height = std::max(window.y - top - (bare ? 0 : ImGui::GetFrameHeight()), 1.0F);
    Preferences& preferences = workspace_.preferences;
    if (bare) {
        setDebugging(*workspace_.picture, false);
    }
    if (bare || workspace_.screen.viewedTexture || !workspace_.hasDocument()) {
        drawCenter(input, {window.x, height});
    } else {
        const float left = panelWidth(preferences.leftPanelWidth);
        const float right = panelWidth(preferences.rightPanelWidth);
        sidePanel("left", {left, height}, [&] { drawLeftPanel(); });
        splitter("Left edge", preferences.leftPanelWidth, 1, height);
        drawCenter(input, {std::max(window.x - left - right - 2 * scaled(kSplitterPixels), 1.0F), height});
        splitter("Right edge", preferences.rightPanelWidth, -1, height);
        sidePanel("right", {right, height}, [&] { drawRightPanel(); });
    }
    if (!bare) {
        ImGui::SetCursorPos({0, height});
        drawStatusBar(workspace_);
    }
    ImGui::End();
}

void Interface::drawCenter(const Input& input, vec2 size) {
    ImGui::BeginChild("center", toIm(size), false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const ImGuiIO& io = ImGui::GetIO();
    const bool showsAge = workspace_.hasDocument() && !workspace_.screen.viewedTexture;
    viewer::Steering steering =
        showsAge ? steeringFrom(input, !io.WantTextInput && !workspace_.screen.browsing && !io.KeyCtrl && !io.KeyAlt)
                 : viewer::Steering{.seconds = input.elapsedSeconds};
    if (showsAge) {
        panels_->viewport.takeInput(workspace_, steering);
    }
    workspace_.needsFrame |= steering.move != vec3(0) || input.padLook != vec2(0);
    workspace_.viewer.advance(steering);

    if (showsAge) {
        const vec2 corner = fromIm(ImGui::GetWindowPos());
        panels_->viewport.draw(workspace_);
        drawHint(workspace_, corner + size * vec2(0.5F, 1) - vec2(0, timelineHeight(workspace_) + scaled(10)));
        drawPrompts(workspace_, corner + vec2(size.x / 2, scaled(48)));
        panels_->journalView.draw(workspace_, corner, size);
    } else if (workspace_.hasDocument()) {
        panels_->textureView.draw(workspace_);
    } else {
        drawWelcome(workspace_);
    }
    ImGui::EndChild();
}

void Interface::playSounds() {
    const Preferences& preferences = workspace_.preferences;
    if (const auto trouble = ambience_.update(workspace_.viewer, preferences.muted ? 0 : preferences.volume)) {
        workspace_.notify(*trouble);
    }
}

void Interface::drawLeftPanel() {
    tab(workspace_, Tab::Outliner, "Outliner", [&] { panels_->outliner.draw(workspace_); });
    tab(workspace_, Tab::Textures, "Textures", [&] { panels_->textureGrid.draw(workspace_); });
    tab(workspace_, Tab::Age, "Age", [&] { drawAgePanel(workspace_); });
    tab(workspace_, Tab::State, "State", [&] { drawStatePanel(workspace_, panels_->stateFilter); });
}

void Interface::drawRightPanel() {
    bool debugging = false;
    tab(workspace_, Tab::Properties, "Properties",
        [&] { drawProperties(workspace_, panels_->textureGrid.thumbnails()); });
    tab(workspace_, Tab::Frame, "Frame", [&] {
        debugging = true;
        drawFrameDebugger(workspace_);
    });
    tab(workspace_, Tab::View, "View", [&] { drawSettings(workspace_); });
    tab(workspace_, Tab::Problems, "Problems", [&] { drawProblems(workspace_); });
    setDebugging(*workspace_.picture, debugging);
}

} // namespace ageview::ui
