#include "app/commands.h"
#include "app/preferences_file.h"
#include "app/window.h"
#include "base/desktop.h"
#include "base/interruption.h"
#include "base/output_file.h"
#include "base/platform.h"
#include "base/text.h"
#include "ui/home/visits.h"
#include "ui/interface.h"
#include "ui/opening.h"
#include "viewer/library/installed_games.h"
#include "viewer/setting_options.h"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace ageview::app {
namespace {

/// ImGui takes a few frames to settle after input: a click lands in one, and its effect is laid out in the next.
constexpr int kSettlingFrames = 3;

class ImGuiSession {
public:
    explicit ImGuiSession(const Window& window) {
        ImGui::CreateContext();
        ImGui_ImplGlfw_InitForOpenGL(window.handle(), false); // Input comes through the window's queue.
        ImGui_ImplOpenGL3_Init("#version 410 core");
    }
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplGlfw_Shutdown();
        ImGui::DestroyContext();
    }
};

/// The view that the command line asks for, with the user's preferences wherever it is silent.
viewer::ViewRequest startingView(const Options& options, const ui::Preferences& preferences) {
    viewer::ViewRequest view = options.view;
    viewer::forEachSetting([&](const viewer::SettingOption& setting, auto member) {
        if (setting.key && !options.given.contains(setting.option)) {
            view.settings.*member = preferences.settings.*member;
        }
    });
    view.fovDegrees = options.given.contains("--fov") ? view.fovDegrees : preferences.fovDegrees;
    return view;
}

/// Watched files are looked at meanwhile, which needs no frame. Returns whether it was input that ended the sleep.
bool sleep(Window& window, viewer::Viewer& viewer, std::optional<float> seconds) {
    constexpr float kPoll = viewer::FileWatcher::kPollSeconds;
    while (viewer.watching && seconds.value_or(kInfinity) > kPoll && !window.closed()) {
        if (window.wait(kPoll)) {
            return true;
        }
        viewer.lookAtFiles();
        seconds = viewer.loader().current() ? 0 : seconds.value_or(kInfinity) - kPoll;
    }
    return window.wait(seconds);
}

void runLoop(Window& window, ui::Interface& interface, PreferencesFile& file, bool keepsPlace) {
    ui::Workspace& workspace = interface.workspace();
    window.redraw = [&] {
        ImGui_ImplGlfw_NewFrame();
        interface.frame(window.takeInput());
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        window.present();
    };
    int settling = kSettlingFrames;
    while (!window.closed()) {
        window.redraw();
        if (!ImGui::IsAnyMouseDown() && !ImGui::GetIO().WantTextInput) {
            file.save(workspace.preferences);
        }
        for (std::string& notice : file.takeNotices()) {
            workspace.notify({std::move(notice), ui::Toast::Kind::Error});
        }
        const bool stirred = sleep(window, workspace.viewer, settling > 0 ? 0 : interface.secondsToNextFrame());
        settling = stirred || workspace.viewer.loader().current() || workspace.job ? kSettlingFrames
                                                                                   : std::max(settling - 1, 0);
    }
    noteDeparture(workspace);
    if (keepsPlace) {
        workspace.preferences.window = window.place();
    }
    file.save(workspace.preferences);
}

/// A first run shows the demo, and so does one that asks for a view but names no age.
bool startsAtHome(const Options& options, const ui::Preferences& preferences) {
    const bool asksForView = options.given.size() > options.given.count("--size");
    return options.path.empty() && !asksForView &&
           !(preferences.recentFiles.empty() && preferences.visits.empty() && preferences.games.empty());
}

/// Into a box, and into a log that can be sent to us.
void tellUnseenError(const std::string& message) {
    const fs::path log = platform::cacheFolder() / "last-error.log";
    const std::string text = printable(message);
    try {
        fs::create_directories(log.parent_path());
        writeFile(log, asBytes(fmt::format("ageview {} on {}: {}\n", AGEVIEW_VERSION, platform::systemName(), text)));
    } catch (const std::runtime_error&) {
        return platform::showErrorBox(text);
    }
    platform::showErrorBox(fmt::format("{}\n\nThis is also in {}", text, printable(utf8(log))));
}

/// A bad path is better told on a terminal than in a window. Without one, the window opens all the same and says it.
void checkPath(const fs::path& path, bool errorsGoUnseen) {
    try {
        if (!path.empty() && !isFolder(path) && !ui::isPhotoOrRoute(path)) {
            format::openAgeFolder(path);
        }
    } catch (const Error& error) {
        if (!errorsGoUnseen) {
            throw;
        }
        if (std::error_code ignored; fs::exists(path, ignored)) {
            tellUnseenError(error.what());
        }
    }
}

void showWindow(const Options& options) {
    ui::Installation installation{.program = platform::programPath(),
                                  .thumbnailFolder = platform::cacheFolder() / "thumbnails",
                                  .viewOfCommand = viewOfCommand};
    std::string demoTrouble;
    try {
        installation.demo = demoAgePath();
    } catch (const Error& error) {
        demoTrouble = error.what();
    }
    Window window(options.view.size);
    render::Device device(Window::loader());
    const ImGuiSession session(window);
    PreferencesFile file(platform::settingsFolder());
    const bool keepsPlace = !options.given.contains("--size");
    window.show(keepsPlace ? file.preferences().window : ui::WindowPlace());
    ui::Interface interface(window, device, file.preferences(), installation);

    ui::Workspace& workspace = interface.workspace();
    workspace.viewer.watching = options.watch;
    workspace.library.discover(
        [] { return viewer::findInstalledGames(platform::rootFolders(false), platform::homeFolder()); });
    if (!startsAtHome(options, workspace.preferences)) {
        const fs::path& path = options.path.empty() ? installation.demo : options.path;
        if (ui::isPhotoOrRoute(path)) {
            workspace.library.setPlaces(workspace.libraryPlaces());
            workspace.library.finishListing(); // Its age is looked for among the games.
        } else {
            workspace.pendingOptions = {{}, options.load, startingView(options, workspace.preferences)};
        }
        path.empty() ? workspace.reportError(demoTrouble) : openPath(workspace, path);
    }
    runLoop(window, interface, file, keepsPlace);
    workspace.cancel();
    workspace.cardPictures.thumbnailer().stop();
    if (workspace.windingDown() || workspace.library.reading() || workspace.cardPictures.thumbnailer().windingDown()) {
        platform::exitAtOnce(Done);
    }
}

} // namespace

ExitStatus runWindow(const Options& options) {
    const bool errorsGoUnseen = platform::errorsGoUnseen();
    platform::dropOwnConsole();
    try {
        checkPath(options.path, errorsGoUnseen);
        showWindow(options);
    } catch (const std::exception& error) {
        if (errorsGoUnseen) {
            tellUnseenError(error.what());
        }
        throw;
    }
    return Done;
}

} // namespace ageview::app
