#include "ui/actions.h"

#include "base/command_line.h"
#include "base/desktop.h"
#include "inspect/report.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/home/visits.h"
#include "ui/menus/menus.h"
#include "ui/photo/photo_mode.h"
#include "ui/photo/taking.h"
#include "ui/photo/tour_editing.h"
#include "ui/saving.h"
#include "ui/things.h"
#include "ui/viewport/pointer.h"
#include "ui/viewport/prompts.h"
#include "ui/viewport/texture_view.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/focus.h"
#include "viewer/view_options.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

using Actions = std::vector<Action>;

constexpr int kCtrl = GLFW_MOD_CONTROL;
constexpr int kShift = GLFW_MOD_SHIFT;
constexpr int kAlt = GLFW_MOD_ALT;

bool always(const Workspace& /*workspace*/) {
    return true;
}

bool hasTargets(const Workspace& workspace) {
    return !workspace.targets().empty();
}

bool canSave(const Workspace& workspace) {
    return workspace.hasDocument() && !workspace.job;
}

/// For a command that needs nothing to be known first.
std::function<void(Workspace&)> running(viewer::Command command) {
    return [command = std::move(command)](Workspace& workspace) { workspace.run(command); };
}

/// For a menu that a key opens: at the button of that name, if there has been one.
std::function<void(Workspace&)> hanging(const char* button, void (*open)(Workspace&, const Rect&)) {
    return [=](Workspace& w) {
        const auto found = w.screen.buttons.find(button);
        open(w, found == w.screen.buttons.end() ? Rect::at({wholeWindow().center().x - 150_px, 48_px}, vec2(0))
                                                : found->second);
    };
}

Action preference(ActionId id, const char* label, Icon icon, std::vector<KeyPress> keys, bool Preferences::*flag) {
    return {id,
            label,
            icon,
            std::move(keys),
            [flag](Workspace& w) { w.preferences.*flag = !(w.preferences.*flag); },
            always,
            [flag](Workspace& w) { return w.preferences.*flag; }};
}

/// Markers are not drawn in Explore, so asking for one leads to Inspect.
Action marker(ActionId id, const char* label, Icon icon, std::vector<KeyPress> keys, bool Preferences::*flag) {
    Action action = preference(id, label, icon, std::move(keys), flag);
    action.enabled = hasDocument;
    action.run = [flag](Workspace& w) {
        w.preferences.*flag = !std::exchange(w.preferences.inspecting, true) || !(w.preferences.*flag);
    };
    return action;
}

Action setting(ActionId id, const char* label, Icon icon, std::vector<KeyPress> keys, bool plan::Settings::*flag) {
    const auto flip = [=](Workspace& w) {
        plan::Settings settings = w.document().settings;
        settings.*flag = !(settings.*flag);
        w.run(command::ChangeSettings{settings, fmt::format("{} {}", label, settings.*flag ? "on" : "off")});
    };
    return {id,
            label,
            icon,
            std::move(keys),
            flip,
            hasDocument,
            [flag](Workspace& w) { return w.document().settings.*flag; }};
}

/// Its key goes back to flying.
Action movement(ActionId id, const char* label, Icon icon, std::vector<KeyPress> keys, Movement wanted) {
    const auto isOn = [=](Workspace& w) { return w.document().movement == wanted; };
    const auto run = [=](Workspace& w) {
        const bool byKey = !w.input.pressed.empty() && !panelsHaveKeys();
        w.run(command::SetMovement{isOn(w) && byKey ? Movement::Fly : wanted});
    };
    return {id, label, icon, std::move(keys), run, hasDocument, isOn};
}

void copyViewOptions(Workspace& workspace) {
    const Document& document = workspace.document();
    const viewer::CopiedView view = copyView(document);
    const std::vector<std::string> words =
        argumentsFor(absolutePath(document.scene.path), document.loadOptions, view.request);
    ImGui::SetClipboardText(commandLineOf(words).c_str());
    workspace.notify({fmt::format("Copied. Paste it after “ageview” or “ageview render -o view.png”.{}",
                                  view.whole ? "" : " The options cannot say all that you have changed."),
                      Toast::Kind::Done});
}

void copyReport(Workspace& workspace) {
    const scene::Scene& scene = workspace.scene();
    const auto ages =
        nlohmann::ordered_json::array({inspect::reportOn(utf8(scene.path.filename()), scene, workspace.problems())});
    ImGui::SetClipboardText(inspect::jsonText(inspect::fullReport(ages)).c_str());
    workspace.notify({"Copied the report. It holds no game content.", Toast::Kind::Done});
}

void bookmarkAndTell(Workspace& workspace) {
    addBookmark(workspace);
    workspace.notify({"Bookmarked as " + workspace.document().bookmarks.back().name, Toast::Kind::Done, "bookmark",
                      "Show the places", hanging("Places", openPlacesMenu)});
}

/// One thing at a time, the topmost first.
void stepOut(Workspace& workspace) {
    Screen& screen = workspace.screen;
    const auto error = std::ranges::find(screen.toasts, Toast::Kind::Error, &Toast::kind);
    if (screen.menu || screen.dialog) {
        screen.menu.reset();
        screen.dialog.reset();
    } else if (workspace.awaitedLoad() || workspace.job) {
        workspace.cancel();
    } else if (error != screen.toasts.end()) {
        screen.toasts.erase(error);
    } else if (!workspace.hasDocument()) {
        screen.homeCursor.reset();
        giveKeysToPanels(false);
    } else if (workspace.document().viewedTexture) {
        workspace.run(command::ViewTexture());
    } else if (screen.photo) {
        leavePhotoMode(workspace);
    } else if (workspace.document().state().hasOpenBook()) {
        workspace.act(world::action::Answer{false});
    } else if (showsPuzzle(workspace)) {
        screen.dismissedPuzzle = workspace.document().state().puzzle;
    } else if (screen.draft.open) {
        stepOutOfTour(workspace);
    } else if (workspace.document().visibility.isolation) {
        workspace.run(command::Isolate());
    } else if (workspace.document().beforeMap) {
        workspace.run(command::LeaveMap());
    } else {
        workspace.run(command::Select());
        giveKeysToPanels(false);
    }
}

void togglePause(Workspace& workspace) {
    viewer::Playback playback = workspace.document().playback;
    playback.paused = !playback.paused;
    workspace.run(command::SetPlayback{playback});
}

void toggleSplit(Workspace& workspace) {
    using plan::ViewMode;
    const ViewMode other = workspace.document().settings.mode == ViewMode::Shaded ? ViewMode::Baked : ViewMode::Shaded;
    const bool shown = std::exchange(workspace.preferences.inspecting, true) && workspace.screen.compared;
    workspace.screen.compared = shown ? std::nullopt : std::optional(other);
}

void switchPlace(Workspace& workspace) {
    workspace.preferences.inspecting = !workspace.preferences.inspecting;
    workspace.screen.buttons.clear();
    workspace.run(command::ViewTexture());
    giveKeysToPanels(false);
}

Actions fileActions() {
    using enum ActionId;
    const auto canContinue = [](Workspace& w) {
        return w.atHome() && w.screen.homePage == HomePage() && !w.screen.homeCursor && visitToContinue(w);
    };
    return {
        {Home, "Home", Icon::Home, {{GLFW_KEY_H, kCtrl}}, goHome, always},
        {Continue, "Continue where you were", Icon::Play, {{GLFW_KEY_ENTER}}, continueVisit, canContinue},
        {AddGame, "Add a game…", Icon::Add, {}, askForGame, always},
        {Open, "Open…", Icon::Open, {{GLFW_KEY_O, kCtrl}}, askWhatToOpen, always},
        {Reload, "Reload", Icon::Restart, {{GLFW_KEY_F5}}, running(command::Reload())},
        {Watch,
         "Live reload",
         Icon::Live,
         {},
         [](Workspace& w) { w.viewer.watching = !w.viewer.watching; },
         always,
         [](Workspace& w) { return w.viewer.watching; }},
        {ExportAge,
         "Export the age…",
         Icon::Export,
         {{GLFW_KEY_E, kCtrl | kShift}},
         [](Workspace& w) { exportAs(w, {}); },
         canSave},
        {ExportSelection,
         "Export the selection…",
         Icon::Export,
         {{GLFW_KEY_E, kCtrl}},
         [](Workspace& w) { exportAs(w, w.targets()); },
         [](Workspace& w) { return canSave(w) && canExport(w, w.targets()); }},
        {CopyView, "Copy this view", Icon::Copy, {{GLFW_KEY_C, kCtrl | kShift}}, copyViewOptions},
        {CopyReport, "Copy a report of the problems", Icon::Copy, {}, copyReport},
        {Settings,
         "Settings…",
         Icon::Settings,
         {{GLFW_KEY_COMMA, kCtrl}},
         [](Workspace& w) { w.openDialog(settingsDialog()); },
         always},
        {Quit, "Quit", Icon::Quit, {{GLFW_KEY_Q, kCtrl}}, [](Workspace& w) { w.host.close(); }, always},
    };
}

Actions editActions() {
    using enum ActionId;
    return {
        {Undo,
         "Undo",
         Icon::Undo,
         {{GLFW_KEY_Z, kCtrl}},
         [](Workspace& w) { w.viewer.undo(); },
         [](Workspace& w) { return w.hasDocument() && w.viewer.canUndo(); }},
        {Redo,
         "Redo",
         Icon::Redo,
         {{GLFW_KEY_Z, kCtrl | kShift}, {GLFW_KEY_Y, kCtrl}},
         [](Workspace& w) { w.viewer.redo(); },
         [](Workspace& w) { return w.hasDocument() && w.viewer.canRedo(); }},
        {Search,
         "Search everything",
         Icon::Search,
         {{GLFW_KEY_K, kCtrl}, {GLFW_KEY_F, kCtrl}},
         [](Workspace& w) { w.openDialog(paletteDialog()); },
         always},
        {CopyName, "Copy name", Icon::Copy, {{GLFW_KEY_C, kCtrl}}, copyNames, hasTargets},
        {CopyProperties, "Copy properties", Icon::Copy, {}, copyProperties, hasTargets},
    };
}

Actions cameraActions() {
    using enum ActionId;
    const auto along = [](const vec3& direction) {
        return [=](Workspace& w) { w.run(command::LookAlong{direction, w.targets()}); };
    };
    const auto onMap = [](Workspace& w) { return w.document().showsMap(); };
    return {
        movement(Walk, "Walk", Icon::Walk, {{GLFW_KEY_G}}, Movement::Walk),
        movement(Fly, "Fly", Icon::Fly, {}, Movement::Fly),
        movement(Orbit, "Orbit", Icon::Orbit, {{GLFW_KEY_O}}, Movement::Orbit),
        {Orthographic,
         "Orthographic",
         Icon::None,
         {{GLFW_KEY_P}},
         [](Workspace& w) {
             w.run(command::SetLens{w.document().vantageInAge().camera.fovDegrees, !w.document().camera.orthographic});
         },
         hasDocument,
         [](Workspace& w) { return w.document().camera.orthographic; }},
        {Map,
         "Map from above",
         Icon::Map,
         {{GLFW_KEY_T}},
         [=](Workspace& w) {
             const bool above = onMap(w) && w.document().camera.forward().z < -0.99F;
             w.run(above ? viewer::Command(command::LeaveMap()) : command::LookAlong());
         },
         hasDocument,
         onMap},
        {LookFromFront, "Look from the front", Icon::None, {}, along({0, 1, 0})},
        {LookFromSide, "Look from the side", Icon::None, {}, along({-1, 0, 0})},
        {LinkIn, "Go to the link-in point", Icon::Place, {{GLFW_KEY_HOME}}, running(command::GoToSpawn())},
        {Places, "Places", Icon::Place, {{GLFW_KEY_B, kShift}}, hanging("Places", openPlacesMenu)},
        {Bookmark, "Add a bookmark", Icon::BookmarkAdd, {{GLFW_KEY_B}}, bookmarkAndTell},
        {Link,
         "Link by the open book",
         Icon::Age,
         {{GLFW_KEY_ENTER}},
         running(command::Act{world::action::Answer()}),
         [](Workspace& w) { return w.hasDocument() && w.document().state().book; }},
        {Operate, "Operate what is ahead", Icon::Click, {{GLFW_KEY_ENTER}}, operateAhead},
        {LinkBack,
         "Go back through the last link",
         Icon::Back,
         {{GLFW_KEY_BACKSPACE}},
         running(command::GoBack()),
         [](Workspace& w) { return w.hasDocument() && w.viewer.journey().previous(); }},
    };
}

Actions selectActions() {
    using enum ActionId;
    const auto stepping = [](ActionId id, const char* label, Icon icon, int key, int direction) {
        return Action{id, label, icon, {{key, kAlt}}, running(command::StepSelection{direction}), [=](Workspace& w) {
                          return w.hasDocument() && w.document().selection.canStep(direction);
                      }};
    };
    const auto viewsTexture = [](Workspace& w) { return w.hasDocument() && w.document().viewedTexture; };
    return {
        {Frame, "Frame", Icon::Frame, {{GLFW_KEY_F}}, [](Workspace& w) { w.run(command::Frame{w.targets()}); }},
        {Isolate, "Isolate", Icon::Isolate, {{GLFW_KEY_I}}, toggleIsolation, canToggleIsolation, areIsolated},
        {Hide,
         "Hide",
         Icon::Hidden,
         {{GLFW_KEY_H}},
         [](Workspace& w) {
             w.run(command::Hide{w.targets(), !areHidden(w)});
         },
         canHide,
         areHidden},
        {ShowAll,
         "Show all",
         Icon::Shown,
         {{GLFW_KEY_H, kShift}},
         [](Workspace& w) {
             w.run(command::Override{{.sky = w.document().visibility.overrides.sky}, "Show all"});
         }},
        {UsedBy,
         "Used by",
         Icon::Users,
         {{GLFW_KEY_U}},
         [](Workspace& w) {
             w.reveal(w.targets().back());
             w.screen.wantsUsers = true;
         },
         hasTargets},
        {SelectAhead,
         "Select what is ahead",
         Icon::None,
         {{GLFW_KEY_ENTER, kShift}},
         selectAhead,
         [](Workspace& w) { return w.hasDocument() && !w.document().viewedTexture; }},
        {ThingMenu,
         "Menu of the selection",
         Icon::More,
         {{GLFW_KEY_F10, kShift}, {GLFW_KEY_MENU}},
         hanging("Menu of the selection",
                 [](Workspace& w, const Rect& at) { openThingMenu(w, w.selected().main(), at); }),
         hasTargets},
        stepping(Back, "Back", Icon::Back, GLFW_KEY_LEFT, -1),
        stepping(Forward, "Forward", Icon::Forward, GLFW_KEY_RIGHT, 1),
        {PreviousTexture,
         "Previous texture",
         Icon::Left,
         {{GLFW_KEY_COMMA}},
         [](Workspace& w) { stepTexture(w, -1); },
         viewsTexture},
        {NextTexture,
         "Next texture",
         Icon::Right,
         {{GLFW_KEY_PERIOD}},
         [](Workspace& w) { stepTexture(w, 1); },
         viewsTexture},
        {StepOut, "Close or deselect", Icon::Close, {{GLFW_KEY_ESCAPE}}, stepOut, always},
    };
}

Actions photoActions() {
    using enum ActionId;
    const auto inPhotoMode = [](Workspace& w) { return w.screen.photo.has_value(); };
    const auto editsTour = [](Workspace& w) { return w.screen.draft.open; };
    Action thirds = preference(Thirds, "Lines at the thirds", Icon::Thirds, {}, &Preferences::showThirds);
    thirds.enabled = inPhotoMode;
    return {
        {Photo,
         "Photo mode",
         Icon::Photo,
         {{GLFW_KEY_P, kCtrl}},
         [=](Workspace& w) { inPhotoMode(w) ? leavePhotoMode(w) : enterPhotoMode(w); },
         hasDocument,
         inPhotoMode},
        {SavePhoto, "Save a photo", Icon::Save, {{GLFW_KEY_F12}}, savePhoto, canSave},
        {SavePhotoAs, "Save a photo as…", Icon::SaveAs, {{GLFW_KEY_F12, kShift}}, savePhotoAs, canSave},
        thirds,
        {Tour,
         "Fly-through",
         Icon::Route,
         {{GLFW_KEY_P, kCtrl | kShift}},
         [=](Workspace& w) { editsTour(w) ? closeTourEditor(w) : openTourEditor(w); },
         hasDocument,
         editsTour},
    };
}

Actions timeActions() {
    using enum ActionId;
    return {
        {Pause,
         "Pause",
         Icon::Pause,
         {{GLFW_KEY_K}},
         togglePause,
         hasDocument,
         [](Workspace& w) { return w.document().playback.paused; }},
        {Restart, "Restart", Icon::Restart, {{GLFW_KEY_R}}, running(command::Restart())},
        preference(Mute, "Mute", Icon::Muted, {{GLFW_KEY_M}}, &Preferences::muted),
    };
}

Actions modeActions() {
    using enum ActionId;
    Actions list;
    for (const plan::ViewModeInfo& info : plan::kViewModes) {
        const auto run = [info](Workspace& w) {
            plan::Settings settings = w.document().settings;
            settings.mode = info.mode;
            w.run(command::ChangeSettings{settings, fmt::format("Switch to {}", info.label)});
        };
        const auto number = static_cast<int>(list.size()) + 1;
        list.push_back({Mode, info.label, Icon::None,
                        number <= 10 ? std::vector<KeyPress>{{GLFW_KEY_0 + number % 10}} : std::vector<KeyPress>(), run,
                        hasDocument, [info](Workspace& w) { return w.document().settings.mode == info.mode; }});
    }
    return list;
}

Actions showActions() {
    using enum ActionId;
    return {
        setting(Wire, "Wire", Icon::Wire, {{GLFW_KEY_X}}, &plan::Settings::wire),
        {Split,
         "Split compare",
         Icon::Split,
         {{GLFW_KEY_V}},
         toggleSplit,
         hasDocument,
         [](Workspace& w) { return w.screen.compared.has_value(); }},
        marker(Grid, "Grid", Icon::Grid, {}, &Preferences::showGrid),
        marker(LightMarkers, "Light markers", Icon::Light, {{GLFW_KEY_L}}, &Preferences::showLights),
        marker(Colliders, "Colliders", Icon::Collider, {{GLFW_KEY_C}}, &Preferences::showColliders),
        marker(SpawnMarkers, "Link-in markers", Icon::Place, {}, &Preferences::showSpawnPoints),
        marker(Bounds, "Bounds", Icon::Empty, {}, &Preferences::showBounds),
        marker(Statistics, "Statistics", Icon::Speed, {{GLFW_KEY_F3}}, &Preferences::showStatistics),
        setting(Fog, "Fog", Icon::Sky, {}, &plan::Settings::fog),
        setting(Shadows, "Shadows", Icon::Shadow, {}, &plan::Settings::shadows),
        {PictureSettings,
         "Fog, far plane and background",
         Icon::Picture,
         {},
         hanging("Fog, far plane and background", openPictureMenu)},
    };
}

Actions windowActions() {
    using enum ActionId;
    const auto tab = [](const char* label, Icon icon, DrawerTab which) {
        const KeyPress key{GLFW_KEY_1 + static_cast<int>(which), kCtrl};
        return Action{Tab, label, icon, {key}, [=](Workspace& w) { w.showTab(which); }};
    };
    const auto toggleDrawer = [](Workspace& w) {
        w.drawerOpen() = !std::exchange(w.preferences.inspecting, true) || !w.drawerOpen();
    };
    return {
        {SwitchPlace, "Explore or Inspect", Icon::Inspect, {{GLFW_KEY_TAB}}, switchPlace},
        {ActionId::Menu, "Menu", Icon::Menu, {{GLFW_KEY_F10}}, hanging("Menu", openMainMenu), always},
        {Drawer, "Open or shut the drawer", Icon::Down, {{GLFW_KEY_J, kCtrl}}, toggleDrawer},
        tab("Textures", Icon::Texture, DrawerTab::Textures),
        tab("Sizes", Icon::Sizes, DrawerTab::Sizes),
        tab("Frame debugger", Icon::Layer, DrawerTab::Frame),
        tab("State", Icon::Variable, DrawerTab::State),
        tab("Problems", Icon::Warning, DrawerTab::Problems),
        {NextRegion,
         "Keys to the next panel",
         Icon::None,
         {{GLFW_KEY_F6}},
         [](Workspace&) { focusNextRegion(1); },
         always},
        {PreviousRegion,
         "Keys to the panel before",
         Icon::None,
         {{GLFW_KEY_F6, kShift}},
         [](Workspace&) { focusNextRegion(-1); },
         always},
        {FullScreen,
         "Full screen",
         Icon::FullScreen,
         {{GLFW_KEY_F11}},
         [](Workspace& w) { w.host.setFullScreen(!w.host.fullScreen()); },
         always,
         [](Workspace& w) { return w.host.fullScreen(); }},
    };
}

Actions helpActions() {
    using enum ActionId;
    Actions list{
        {Keys,
         "Keys",
         Icon::Keys,
         {{GLFW_KEY_F1}},
         [](Workspace& w) { w.openDialog(keySheet(w.host.movementKeys())); },
         always},
        {Doctor,
         "Check the graphics…",
         Icon::Inspection,
         {},
         [](Workspace& w) { w.openDialog(doctorDialog(w.device)); },
         always},
    };
    if (platform::kRegistersFileTypes) {
        const auto run = [](Workspace& w) {
            platform::registerFileTypes();
            w.notify({"A double click on an .age or .prp file now opens it here.", Toast::Kind::Done});
        };
        list.push_back({FileTypes, "Open .age files with ageview", Icon::Age, {}, run, always});
    }
    return list;
}

} // namespace

std::string Action::keyName() const {
    return keys.empty() ? "" : nameOfPress(keys.front());
}

const std::vector<Action>& actions() {
    static const Actions list = [] {
        Actions all;
        for (const auto& [group, members] : {std::pair("File", fileActions()),
                                             {"Edit", editActions()},
                                             {"Camera", cameraActions()},
                                             {"Select", selectActions()},
                                             {"Photo", photoActions()},
                                             {"Time", timeActions()},
                                             {"View", modeActions()},
                                             {"Show", showActions()},
                                             {"Window", windowActions()},
                                             {"Help", helpActions()}}) {
            for (const Action& action : members) {
                all.emplace_back(action).group = group;
            }
        }
        return all;
    }();
    return list;
}

const Action& actionOf(ActionId id) {
    return *std::ranges::find(actions(), id, &Action::id);
}

void perform(const Action& action, Workspace& workspace) {
    if (action.enabled(workspace)) {
        workspace.attempt([&] { action.run(workspace); });
    }
}

} // namespace ageview::ui
