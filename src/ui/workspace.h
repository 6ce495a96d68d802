#pragma once

#include "ui/host.h"
#include "ui/job.h"
#include "ui/picture.h"
#include "ui/preferences.h"
#include "viewer/viewer.h"

namespace ageview::ui {

using inspect::Subject;
using viewer::Document;
using viewer::Movement;
namespace command = viewer::command;

struct Notice {
    std::string text;
    bool error = false; ///< An error stays until it is dismissed.
    float secondsLeft = 0;
};

enum class Tab { Outliner, Textures, Age, State, Properties, Frame, View, Problems };

/// Which panels and dialogs are on screen.
struct Screen {
    bool panelsHidden = false;
    bool keySheetOpen = false;
    std::optional<fs::path> browsing; ///< The folder that the Open dialog shows, while it is open.
    scene::TextureId viewedTexture;
    std::optional<world::Puzzle> dismissedPuzzle;
    std::optional<Tab> tabToShow;
    bool focusSearch = false;
};

/// What all panels share. They read the document, and change it by commands.
class Workspace {
public:
    Workspace(Host& window, render::Device& glDevice, Preferences stored)
        : host(window), device(glDevice), preferences(std::move(stored)) {}

    [[nodiscard]] bool hasDocument() const { return viewer.hasDocument(); }
    [[nodiscard]] const Document& document() const { return viewer.document(); }
    /// An Error becomes a notice.
    void run(const viewer::Command& command);
    void act(world::Action action) { run(command::Act{std::move(action)}); }
    /// Selects, and brings the properties forward.
    void reveal(const Subject& subject);

    /// Starts loading an age or a page; a game folder with several ages opens the browser there.
    void open(const fs::path& path);
    void open(const fs::path& path, scene::LoadOptions options, viewer::ViewRequest view);

    /// Does something that may change the picture's settings, and remembers those changes for later runs.
    void rememberingSettings(const std::function<void()>& work);
    void changeSettings(const plan::Settings& settings);

    /// Carries on with what runs beside the frames, and catches up with the viewer.
    void poll();
    /// The load that the user is waiting for, or null.
    [[nodiscard]] const viewer::Loading* awaitedLoad() const;
    /// Gives up the load and the job at once. Their threads end in their own time.
    void cancel();
    /// Whether any such thread is still running. The destructor would wait for it.
    [[nodiscard]] bool windingDown() const { return viewer.loader().windingDown() || !cancelledJobs_.empty(); }

    void notify(std::string text, bool error = false, float seconds = 5);
    /// Of the files, the mechanisms and the textures drawn so far.
    [[nodiscard]] Problems problems() const;

    Host& host;
    render::Device& device;
    Preferences preferences;
    viewer::Viewer viewer;
    std::shared_ptr<Picture> picture; ///< There is one whenever there is a document. A job may keep an older one.
    std::unique_ptr<Job> job;
    std::vector<Notice> notices;
    Screen screen;
    bool needsFrame = false; ///< Set by whatever needs another at once.

private:
    void pollJob();

    std::uint64_t picturedDocument_ = 0;
    bool remembersNextDocument_ = false; ///< Among the recent files.
    std::vector<std::unique_ptr<Job>> cancelledJobs_;
    /// What was asked for along with a game folder. It goes to the age that is chosen there.
    std::optional<std::pair<scene::LoadOptions, viewer::ViewRequest>> pendingOptions_;
};

} // namespace ageview::ui
