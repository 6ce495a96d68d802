#include "ui/actions.h"

#include "base/platform.h"
#include "ui/panels/prompts.h"
#include "ui/saving.h"
#include "viewer/view_options.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

namespace ageview::ui {
namespace {

constexpr int kCtrl = GLFW_MOD_CONTROL;
constexpr int kShift = GLFW_MOD_SHIFT;
constexpr int kAlt = GLFW_MOD_ALT;

bool always(const Workspace& /*workspace*/) {
    return true;
}

bool hasSelection(const Workspace& workspace) {
    return workspace.hasDocument() && !inspect::isNothing(workspace.document().selection.current());
}

void browse(Workspace& workspace) {
    const std::vector<std::string>& recent = workspace.preferences.recentFiles;
    workspace.screen.browsing = recent.empty() ? platform::homeFolder() : pathFromUtf8(recent.front()).parent_path();
}

scene::ObjectId selectedObject(const Workspace& workspace) {
    const Subject selected = workspace.hasDocument() ? workspace.document().selection.current() : Subject();
    if (const auto* span = std::get_if<scene::SpanId>(&selected)) {
        return workspace.document().scene.spans[*span].object;
    }
    return std::holds_alternative<scene::ObjectId>(selected) ? std::get<scene::ObjectId>(selected) : scene::ObjectId();
}

bool canSave(const Workspace& workspace) {
    return workspace.hasDocument() && !workspace.job;
}

void copyView(Workspace& workspace) {
    const viewer::CopiedView view = viewOptions(workspace.document());
    ImGui::SetClipboardText(view.options.c_str());
    workspace.notify(fmt::format("Copied. Paste it after `ageview` or `ageview render -o view.png`.{}",
                                 view.whole ? "" : " No option says what you have hidden, or where you have walked."));
}

bool offersLink(const Workspace& workspace) {
    return workspace.hasDocument() && workspace.document().state().book;
}

/// For a command that needs nothing to be known first.
std::function<void(Workspace&)> running(viewer::Command command) {
    return [command = std::move(command)](Workspace& workspace) { workspace.run(command); };
}

void addBookmark(Workspace& workspace) {
    const std::string& age = workspace.document().scene.name;
    std::vector<Bookmark>& bookmarks = workspace.preferences.bookmarks;
    const std::string name = fmt::format("View {}", std::ranges::count(bookmarks, age, &Bookmark::age) + 1);
    bookmarks.push_back({age, name, workspace.document().camera});
    workspace.screen.tabToShow = Tab::Age;
    workspace.notify("Bookmarked as " + name);
}

void stepOut(Workspace& workspace) {
    if (workspace.awaitedLoad() || workspace.job) {
        workspace.cancel();
    } else if (workspace.screen.browsing || workspace.screen.keySheetOpen) {
        workspace.screen.browsing.reset();
        workspace.screen.keySheetOpen = false;
    } else if (workspace.screen.viewedTexture) {
        workspace.screen.viewedTexture = {};
    } else if (workspace.hasDocument() && workspace.document().state().hasOpenBook()) {
        workspace.act(world::action::Answer{false});
    } else if (showsPuzzle(workspace)) {
        workspace.screen.dismissedPuzzle = workspace.document().state().puzzle;
    } else if (workspace.screen.panelsHidden) {
        workspace.screen.panelsHidden = false;
    } else if (workspace.hasDocument() && workspace.document().visibility.isolation) {
        workspace.run(command::Isolate());
    } else if (workspace.hasDocument()) {
        workspace.run(command::Select());
    }
}

void toggleIsolation(Workspace& workspace) {
    const Document& document = workspace.document();
    workspace.run(command::Isolate{document.visibility.isolation ? Subject() : document.selection.current()});
}

void togglePause(Workspace& workspace) {
    viewer::Playback playback = workspace.document().playback;
    playback.paused = !playback.paused;
    workspace.run(command::SetPlayback{playback});
}

Action toggle(ActionId id, const char* menu, const char* label, KeyPress key, bool Preferences::*flag) {
    return {id,
            menu,
            label,
            key,
            [flag](Workspace& w) { w.preferences.*flag = !(w.preferences.*flag); },
            always,
            [flag](const Workspace& w) { return w.preferences.*flag; }};
}

void addFileActions(std::vector<Action>& list) {
    list.push_back({ActionId::Open, "File", "Open…", {GLFW_KEY_O, kCtrl}, browse, always});
    list.push_back({ActionId::Reload, "File", "Reload", {GLFW_KEY_F5}, [](Workspace& w) {
                        w.run(command::Reload{w.document().loadOptions});
                    }});
    list.push_back({ActionId::Watch,
                    "File",
                    "Reload when files change",
                    {},
                    [](Workspace& w) { w.viewer.watching = !w.viewer.watching; },
                    always,
                    [](const Workspace& w) { return w.viewer.watching; }});
    list.push_back({ActionId::ExportAge, "File", "Export the age", {}, [](Workspace& w) { saveGlb(w, {}); }, canSave});
    list.push_back({ActionId::ExportSelection,
                    "File",
                    "Export the selection",
                    {},
                    [](Workspace& w) { saveGlb(w, selectedObject(w)); },
                    [](const Workspace& w) { return canSave(w) && selectedObject(w); }});
    list.push_back({ActionId::Screenshot, "File", "Save a screenshot", {GLFW_KEY_F12}, saveScreenshot, canSave});
    list.push_back({ActionId::CopyView, "File", "Copy this view", {GLFW_KEY_C, kCtrl | kShift}, copyView});
    list.push_back({ActionId::Quit, "File", "Quit", {GLFW_KEY_Q, kCtrl}, [](Workspace& w) { w.host.close(); }, always});
}

void addEditActions(std::vector<Action>& list) {
    list.push_back({ActionId::Undo,
                    "Edit",
                    "Undo",
                    {GLFW_KEY_Z, kCtrl},
                    [](Workspace& w) { w.rememberingSettings([&] { w.viewer.undo(); }); },
                    [](const Workspace& w) { return w.viewer.canUndo(); }});
    list.push_back({ActionId::Redo,
                    "Edit",
                    "Redo",
                    {GLFW_KEY_Y, kCtrl},
                    [](Workspace& w) { w.rememberingSettings([&] { w.viewer.redo(); }); },
                    [](const Workspace& w) { return w.viewer.canRedo(); }});
}

void addCameraActions(std::vector<Action>& list) {
    const auto switchTo = [&](ActionId id, const char* label, int key, Movement movement) {
        list.push_back({id,
                        "Camera",
                        label,
                        {key},
                        [=](Workspace& w) {
                            w.run(command::SetMovement{w.document().movement == movement ? Movement::Fly : movement});
                        },
                        hasDocument,
                        [=](const Workspace& w) { return w.hasDocument() && w.document().movement == movement; }});
    };
    switchTo(ActionId::Walk, "Walk", GLFW_KEY_G, Movement::Walk);
    switchTo(ActionId::Orbit, "Orbit", GLFW_KEY_O, Movement::Orbit);
    list.push_back({ActionId::Orthographic,
                    "Camera",
                    "Orthographic",
                    {GLFW_KEY_P},
                    [](Workspace& w) {
                        w.run(command::SetLens{w.document().camera.fovDegrees, !w.document().camera.orthographic});
                    },
                    hasDocument,
                    [](const Workspace& w) { return w.hasDocument() && w.document().camera.orthographic; }});
    list.push_back({ActionId::FromAbove, "Camera", "Look from above", {GLFW_KEY_T}, running(command::LookFromAbove())});
    list.push_back(
        {ActionId::Home, "Camera", "Go to the link-in point", {GLFW_KEY_HOME}, running(command::GoToSpawn())});
    list.push_back({ActionId::Bookmark, "Camera", "Add a bookmark", {GLFW_KEY_B}, addBookmark});
    list.push_back({ActionId::Link,
                    "Camera",
                    "Link by the open book",
                    {GLFW_KEY_ENTER},
                    running(command::Act{world::action::Answer()}),
                    offersLink});
    list.push_back({ActionId::LinkBack,
                    "Camera",
                    "Go back through the last link",
                    {GLFW_KEY_BACKSPACE},
                    running(command::GoBack()),
                    [](const Workspace& w) { return w.viewer.journey().previous() != nullptr; }});
}

void addTimeActions(std::vector<Action>& list) {
    list.push_back({ActionId::Pause, "Time", "Pause", {GLFW_KEY_K}, togglePause, hasDocument, [](const Workspace& w) {
                        return w.hasDocument() && w.document().playback.paused;
                    }});
    list.push_back({ActionId::Restart, "Time", "Restart", {GLFW_KEY_R}, running(command::Restart())});
    list.push_back(toggle(ActionId::Mute, "Time", "Mute", {GLFW_KEY_M}, &Preferences::muted));
}

void addSelectionActions(std::vector<Action>& list) {
    const auto search = [](Workspace& w) {
        w.screen.panelsHidden = false;
        w.screen.tabToShow = Tab::Outliner;
        w.screen.focusSearch = true;
    };
    list.push_back({ActionId::Search, "Select", "Search", {GLFW_KEY_F, kCtrl}, search});
    list.push_back({ActionId::Frame, "Select", "Frame", {GLFW_KEY_F}, [](Workspace& w) {
                        w.run(command::Frame{w.document().selection.current()});
                    }});
    list.push_back(
        {ActionId::Isolate,
         "Select",
         "Isolate",
         {GLFW_KEY_I},
         toggleIsolation,
         [](const Workspace& w) { return hasSelection(w) || (w.hasDocument() && w.document().visibility.isolation); },
         [](const Workspace& w) { return w.hasDocument() && w.document().visibility.isolation; }});
    list.push_back({ActionId::Hide,
                    "Select",
                    "Hide",
                    {GLFW_KEY_H},
                    [](Workspace& w) { w.run(command::Hide{{w.document().selection.current()}}); },
                    hasSelection});
    list.push_back({ActionId::ShowAll, "Select", "Show all", {GLFW_KEY_H, kShift}, running(command::ShowAll())});
    for (const int step : {-1, 1}) {
        list.push_back({step < 0 ? ActionId::Back : ActionId::Forward,
                        "Select",
                        step < 0 ? "Back" : "Forward",
                        {step < 0 ? GLFW_KEY_LEFT : GLFW_KEY_RIGHT, kAlt},
                        [=](Workspace& w) { w.run(command::StepSelection{step}); },
                        [=](const Workspace& w) { return w.hasDocument() && w.document().selection.canStep(step); }});
    }
    list.push_back({ActionId::StepOut, "Select", "Close or deselect", {GLFW_KEY_ESCAPE}, stepOut, always});
}

void addViewActions(std::vector<Action>& list) {
    for (int key = GLFW_KEY_1; const plan::ViewModeInfo& info : plan::kViewModes) {
        const plan::ViewMode mode = info.mode;
        list.push_back({ActionId::Mode,
                        "View",
                        info.label,
                        {key <= GLFW_KEY_9 ? key++ : 0},
                        [=](Workspace& w) {
                            plan::Settings settings = w.document().settings;
                            settings.mode = mode;
                            w.changeSettings(settings);
                        },
                        hasDocument,
                        [=](const Workspace& w) { return w.hasDocument() && w.document().settings.mode == mode; }});
    }
    list.push_back(toggle(ActionId::LightMarkers, "Window", "Light markers", {GLFW_KEY_L}, &Preferences::showLights));
    list.push_back(toggle(ActionId::SpawnMarkers, "Window", "Link-in markers", {}, &Preferences::showSpawnPoints));
    list.push_back(toggle(ActionId::Bounds, "Window", "Bounds", {}, &Preferences::showBounds));
    list.push_back(toggle(ActionId::Colliders, "Window", "Colliders", {GLFW_KEY_C}, &Preferences::showColliders));
    list.push_back(toggle(ActionId::Statistics, "Window", "Statistics", {GLFW_KEY_F3}, &Preferences::showStatistics));
    list.push_back({ActionId::HideInterface, "Window", "Hide the interface", {GLFW_KEY_TAB}, [](Workspace& w) {
                        w.screen.panelsHidden = !w.screen.panelsHidden;
                    }});
    list.push_back({ActionId::FullScreen,
                    "Window",
                    "Full screen",
                    {GLFW_KEY_F11},
                    [](Workspace& w) { w.host.setFullScreen(!w.host.fullScreen()); },
                    always,
                    [](const Workspace& w) { return w.host.fullScreen(); }});
    list.push_back({ActionId::Keys,
                    "Window",
                    "Keys",
                    {GLFW_KEY_F1},
                    [](Workspace& w) { w.screen.keySheetOpen = !w.screen.keySheetOpen; },
                    always});
}

std::string nameOfKey(int key) {
    switch (key) {
    case GLFW_KEY_ESCAPE: return "Esc";
    case GLFW_KEY_ENTER: return "Enter";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_TAB: return "Tab";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    default:
        return key >= GLFW_KEY_F1 ? fmt::format("F{}", key - GLFW_KEY_F1 + 1) : std::string(1, static_cast<char>(key));
    }
}

} // namespace

const std::vector<Action>& actions() {
    static const std::vector<Action> list = [] {
        std::vector<Action> all;
        addFileActions(all);
        addEditActions(all);
        addCameraActions(all);
        addSelectionActions(all);
        addTimeActions(all);
        addViewActions(all);
        return all;
    }();
    return list;
}

const Action& actionOf(ActionId id) {
    return *std::ranges::find(actions(), id, &Action::id);
}

void perform(const Action& action, Workspace& workspace) {
    try {
        if (action.enabled(workspace)) {
            action.run(workspace);
        }
    } catch (const std::runtime_error& error) {
        workspace.notify(error.what(), true);
    }
}

std::string nameOf(KeyPress key) {
    const auto modifier = [&](int bit, const char* name) { return key.modifiers & bit ? name : ""; };
    return key.key == 0 ? ""
                        : fmt::format("{}{}{}{}", modifier(kCtrl, "Ctrl+"), modifier(kAlt, "Alt+"),
                                      modifier(kShift, "Shift+"), nameOfKey(key.key));
}

std::vector<KeyHelp> keyHelp() {
    std::vector<KeyHelp> help{
        {"Moving", "W A S D", "Move (also the arrow keys)"},
        {"Moving", "E, Q", "Rise, sink"},
        {"Moving", "Shift", "Move faster, or run"},
        {"Moving", "Space", "Jump, when walking"},
        {"Moving", "Drag", "Look around, or orbit"},
        {"Moving", "Middle drag", "Pan"},
        {"Moving", "Wheel", "Flying speed, or zoom"},
        {"Moving", "Click", "Operate what shows a hand, else select"},
        {"Moving", "Ctrl+click", "Select"},
        {"Moving", "Gamepad", "Sticks move and look; triggers rise and sink"},
    };
    for (const Action& action : actions()) {
        if (action.key.key != 0) {
            help.push_back({action.menu, nameOf(action.key), action.label});
        }
    }
    return help;
}

} // namespace ageview::ui
