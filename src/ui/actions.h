#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

inline bool hasDocument(const Workspace& workspace) {
    return workspace.hasDocument();
}

/// All the view modes share one.
enum class ActionId {
    Open,
    Reload,
    Watch,
    ExportAge,
    ExportSelection,
    Screenshot,
    CopyView,
    Quit,
    Undo,
    Redo,
    Walk,
    Orbit,
    Orthographic,
    FromAbove,
    Home,
    Bookmark,
    Link,
    LinkBack,
    Pause,
    Restart,
    Mute,
    Search,
    Frame,
    Isolate,
    Hide,
    ShowAll,
    Back,
    Forward,
    StepOut,
    Mode,
    LightMarkers,
    SpawnMarkers,
    Bounds,
    Colliders,
    Statistics,
    HideInterface,
    FullScreen,
    Keys
};

/// A named command. Menus, buttons, keys, the key sheet and the manual's table all come from the one list of these.
struct Action {
    ActionId id;
    std::string menu;
    std::string label;
    KeyPress key;
    std::function<void(Workspace&)> run;
    std::function<bool(const Workspace&)> enabled = hasDocument;
    std::function<bool(const Workspace&)> checked = [](const Workspace&) { return false; };
};

const std::vector<Action>& actions();

const Action& actionOf(ActionId id);

/// Runs it if it is enabled. An Error becomes a notice.
void perform(const Action& action, Workspace& workspace);

/// "Ctrl+O"; empty for no key.
std::string nameOf(KeyPress key);

struct KeyHelp {
    std::string group;
    std::string keys;
    std::string effect;
};

/// Every key, and what the mouse and a gamepad do.
std::vector<KeyHelp> keyHelp();

} // namespace ageview::ui
