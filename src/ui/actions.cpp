#include "ui/actions.h"

#include "base/platform.h"
#include "ui/saving.h"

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
    return workspace.document && !inspect::isNothing(workspace.document->selection.current());
}

void browse(Workspace& workspace) {
    const std::vector<std::string>& recent = workspace.preferences.recentFiles;
    workspace.browsing = recent.empty() ? platform::homeFolder() : pathFromUtf8(recent.front()).parent_path();
}

scene::ObjectId selectedObject(const Workspace& workspace) {
    const Subject selected = workspace.document ? workspace.document->selection.current() : Subject();
    if (const auto* span = std::get_if<scene::SpanId>(&selected)) {
        return workspace.document->scene.spans[*span].object;
    }
    return std::holds_alternative<scene::ObjectId>(selected) ? std::get<scene::ObjectId>(selected) : scene::ObjectId();
}

bool canSave(const Workspace& workspace) {
    return workspace.document && !workspace.job;
}

void copyView(Workspace& workspace) {
    ImGui::SetClipboardText(workspace.document->commandLine().c_str());
    const render::Shot& shot = workspace.document->shot;
    const bool whole = shot.staging.hidden.empty() && shot.staging.played.empty() && !shot.settings.distanceLimit &&
                       !shot.settings.onlyLayer;
    workspace.notify(fmt::format("Copied. Paste it after `ageview` or `ageview render -o view.png`.{}",
                                 whole ? "" : " No option says what you have hidden or played."));
}

void addBookmark(Workspace& workspace) {
    const std::string& age = workspace.document->scene.name;
    std::vector<Bookmark>& bookmarks = workspace.preferences.bookmarks;
    const std::string name = fmt::format("View {}", std::ranges::count(bookmarks, age, &Bookmark::age) + 1);
    bookmarks.push_back({age, name, workspace.document->shot.camera});
    workspace.tabToShow = Workspace::Tab::Age;
    workspace.notify("Bookmarked as " + name);
}

void stepOut(Workspace& workspace) {
    if (workspace.loading || workspace.job) {
        workspace.cancel();
    } else if (workspace.browsing || workspace.keySheetOpen) {
        workspace.browsing.reset();
        workspace.keySheetOpen = false;
    } else if (workspace.viewedTexture) {
        workspace.viewedTexture = {};
    } else if (workspace.panelsHidden) {
        workspace.panelsHidden = false;
    } else if (workspace.document && workspace.document->isolation) {
        workspace.document->endIsolation();
    } else if (workspace.document) {
        workspace.document->selection.select({});
    }
}

void toggleIsolation(Workspace& workspace) {
    Document& document = *workspace.document;
    if (document.isolation) {
        document.endIsolation();
    } else {
        document.isolate(document.selection.current());
    }
}

Action toggle(const char* menu, const char* label, KeyPress key, bool Preferences::*flag) {
    return {menu,   label,
            key,    [flag](Workspace& w) { w.preferences.*flag = !(w.preferences.*flag); },
            always, [flag](const Workspace& w) { return w.preferences.*flag; }};
}

void addFileActions(std::vector<Action>& list) {
    list.push_back({"File", "Open…", {GLFW_KEY_O, kCtrl}, browse, always});
    list.push_back({"File", "Reload", {GLFW_KEY_F5}, [](Workspace& w) { w.reload(w.document->loadOptions); }});
    list.push_back({"File",
                    "Reload when files change",
                    {},
                    [](Workspace& w) { w.watching = !w.watching; },
                    always,
                    [](const Workspace& w) { return w.watching; }});
    list.push_back({"File", "Export the age", {}, [](Workspace& w) { saveGlb(w, {}); }, canSave});
    list.push_back({"File",
                    "Export the selection",
                    {},
                    [](Workspace& w) { saveGlb(w, selectedObject(w)); },
                    [](const Workspace& w) { return canSave(w) && selectedObject(w); }});
    list.push_back({"File", "Save a screenshot", {GLFW_KEY_F12}, saveScreenshot, canSave});
    list.push_back({"File", "Copy this view", {GLFW_KEY_C, kCtrl | kShift}, copyView});
    list.push_back({"File", "Quit", {GLFW_KEY_Q, kCtrl}, [](Workspace& w) { w.host.close(); }, always});
}

void addCameraActions(std::vector<Action>& list) {
    const auto switchTo = [&](const char* label, int key, Movement movement) {
        list.push_back(
            {"Camera",
             label,
             {key},
             [=](Workspace& w) { w.document->movement = w.document->movement == movement ? Movement::Fly : movement; },
             hasDocument,
             [=](const Workspace& w) { return w.document && w.document->movement == movement; }});
    };
    switchTo("Walk", GLFW_KEY_G, Movement::Walk);
    switchTo("Orbit", GLFW_KEY_O, Movement::Orbit);
    list.push_back({"Camera",
                    "Orthographic",
                    {GLFW_KEY_P},
                    [](Workspace& w) { w.document->shot.camera.orthographic = !w.document->shot.camera.orthographic; },
                    hasDocument,
                    [](const Workspace& w) { return w.document && w.document->shot.camera.orthographic; }});
    list.push_back({"Camera", "Look from above", {GLFW_KEY_T}, [](Workspace& w) { w.document->lookFromAbove(); }});
    list.push_back({"Camera", "Go to the link-in point", {GLFW_KEY_HOME}, [](Workspace& w) { w.document->goHome(); }});
    list.push_back({"Camera", "Add a bookmark", {GLFW_KEY_B}, addBookmark});
}

void addTimeActions(std::vector<Action>& list) {
    list.push_back({"Time",
                    "Pause",
                    {GLFW_KEY_K},
                    [](Workspace& w) { w.document->timeline.paused = !w.document->timeline.paused; },
                    hasDocument,
                    [](const Workspace& w) { return w.document && w.document->timeline.paused; }});
    list.push_back({"Time", "Restart", {GLFW_KEY_R}, [](Workspace& w) { restart(w.document->shot); }});
    list.push_back(toggle("Time", "Mute", {GLFW_KEY_M}, &Preferences::muted));
}

void addSelectionActions(std::vector<Action>& list) {
    const auto search = [](Workspace& w) {
        w.panelsHidden = false;
        w.tabToShow = Workspace::Tab::Outliner;
        w.focusSearch = true;
    };
    list.push_back({"Select", "Search", {GLFW_KEY_F, kCtrl}, search});
    list.push_back(
        {"Select", "Frame", {GLFW_KEY_F}, [](Workspace& w) { w.document->frame(w.document->selection.current()); }});
    list.push_back({"Select",
                    "Isolate",
                    {GLFW_KEY_I},
                    toggleIsolation,
                    [](const Workspace& w) { return hasSelection(w) || (w.document && w.document->isolation); },
                    [](const Workspace& w) { return w.document && w.document->isolation; }});
    list.push_back({"Select",
                    "Hide",
                    {GLFW_KEY_H},
                    [](Workspace& w) { w.document->setHidden(w.document->selection.current(), true); },
                    hasSelection});
    list.push_back(
        {"Select", "Show all", {GLFW_KEY_H, kShift}, [](Workspace& w) { w.document->shot.staging.hidden.clear(); }});
    for (const int step : {-1, 1}) {
        list.push_back({"Select",
                        step < 0 ? "Back" : "Forward",
                        {step < 0 ? GLFW_KEY_LEFT : GLFW_KEY_RIGHT, kAlt},
                        [=](Workspace& w) { w.document->selection.step(step); },
                        [=](const Workspace& w) { return w.document && w.document->selection.canStep(step); }});
    }
    list.push_back({"Select", "Close or deselect", {GLFW_KEY_ESCAPE}, stepOut, always});
}

void addViewActions(std::vector<Action>& list) {
    for (int key = GLFW_KEY_1; const render::ViewModeInfo& info : render::kViewModes) {
        const render::ViewMode mode = info.mode;
        list.push_back({"View",
                        info.label,
                        {key <= GLFW_KEY_9 ? key++ : 0},
                        [=](Workspace& w) { w.changeSettings([=](render::Settings& s) { s.mode = mode; }); },
                        hasDocument,
                        [=](const Workspace& w) { return w.document && w.document->shot.settings.mode == mode; }});
    }
    list.push_back(toggle("Window", "Light markers", {GLFW_KEY_L}, &Preferences::showLights));
    list.push_back(toggle("Window", "Link-in markers", {}, &Preferences::showSpawnPoints));
    list.push_back(toggle("Window", "Bounds", {}, &Preferences::showBounds));
    list.push_back(toggle("Window", "Colliders", {GLFW_KEY_C}, &Preferences::showColliders));
    list.push_back(toggle("Window", "Statistics", {GLFW_KEY_F3}, &Preferences::showStatistics));
    list.push_back(
        {"Window", "Hide the interface", {GLFW_KEY_TAB}, [](Workspace& w) { w.panelsHidden = !w.panelsHidden; }});
    list.push_back({"Window",
                    "Full screen",
                    {GLFW_KEY_F11},
                    [](Workspace& w) { w.host.setFullScreen(!w.host.fullScreen()); },
                    always,
                    [](const Workspace& w) { return w.host.fullScreen(); }});
    list.push_back({"Window", "Keys", {GLFW_KEY_F1}, [](Workspace& w) { w.keySheetOpen = !w.keySheetOpen; }, always});
}

std::string nameOfKey(int key) {
    switch (key) {
    case GLFW_KEY_ESCAPE: return "Esc";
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
        addCameraActions(all);
        addSelectionActions(all);
        addTimeActions(all);
        addViewActions(all);
        return all;
    }();
    return list;
}

const Action& actionNamed(std::string_view label) {
    return actions().at(std::ranges::find(actions(), label, &Action::label) - actions().begin());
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
        {"Moving", "Click", "Select"},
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
