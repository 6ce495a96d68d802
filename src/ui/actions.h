#pragma once

#include "ui/widgets/icons.h"
#include "ui/workspace.h"

namespace ageview::ui {

/// All the view modes share one.
enum class ActionId {
    Home,
    Continue,
    AddGame,
    Open,
    Reload,
    Watch,
    ExportAge,
    ExportSelection,
    CopyView,
    CopyReport,
    Settings,
    Quit,
    Undo,
    Redo,
    Search,
    CopyName,
    CopyProperties,
    Walk,
    Fly,
    Orbit,
    Orthographic,
    Map,
    LookFromFront,
    LookFromSide,
    LinkIn,
    Places,
    Bookmark,
    Link,
    Operate,
    LinkBack,
    Frame,
    Isolate,
    Hide,
    ShowAll,
    UsedBy,
    SelectAhead,
    ThingMenu,
    Back,
    Forward,
    NextTexture,
    PreviousTexture,
    StepOut,
    Photo,
    SavePhoto,
    SavePhotoAs,
    Thirds,
    Tour,
    Pause,
    Restart,
    Mute,
    Mode,
    Wire,
    Split,
    Grid,
    LightMarkers,
    Colliders,
    SpawnMarkers,
    Bounds,
    Statistics,
    Fog,
    Shadows,
    PictureSettings,
    SwitchPlace,
    Menu,
    Drawer,
    Tab,
    NextRegion,
    PreviousRegion,
    FullScreen,
    Keys,
    Doctor,
    FileTypes
};

inline bool hasDocument(const Workspace& workspace) {
    return workspace.hasDocument();
}

/// A named command. Menus, toolbars, the palette, keys, the key sheet and the manual all come from the one list of
/// these.
struct Action {
    ActionId id;
    std::string label;
    Icon icon = Icon::None;
    std::vector<KeyPress> keys; ///< Menus show the first.
    std::function<void(Workspace&)> run;
    std::function<bool(Workspace&)> enabled = hasDocument;
    std::function<bool(Workspace&)> on; ///< Null unless it is a switch. It is asked only while that is enabled.
    std::string group;

    [[nodiscard]] bool isOn(Workspace& workspace) const { return on && enabled(workspace) && on(workspace); }
    /// "Ctrl+O"; empty if it has no key.
    [[nodiscard]] std::string keyName() const;
};

/// Group by group.
const std::vector<Action>& actions();
const Action& actionOf(ActionId id);

/// Runs it if it is enabled. An Error is shown to the user.
void perform(const Action& action, Workspace& workspace);

} // namespace ageview::ui
