#pragma once

#include "ui/catalog.h"
#include "ui/host.h"
#include "ui/job.h"
#include "ui/picture.h"
#include "ui/preferences.h"
#include "ui/screen.h"
#include "ui/thumbnails.h"
#include "viewer/differences.h"
#include "viewer/viewer.h"

namespace ageview::ui {

using inspect::Subject;
using viewer::Document;
using viewer::Movement;
namespace command = viewer::command;

/// What all panels share. They read the document, and change it by commands.
class Workspace {
public:
    Workspace(Host& window, render::Device& glDevice, Preferences stored)
        : host(window), device(glDevice), preferences(std::move(stored)), viewer(preferences.bookmarks) {}

    [[nodiscard]] bool hasDocument() const { return viewer.hasDocument(); }
    [[nodiscard]] const Document& document() const { return viewer.document(); }
    [[nodiscard]] const scene::Scene& scene() const { return document().scene; }
    [[nodiscard]] const viewer::Selected& selected() const { return document().selection.selected(); }
    /// What an action is for: the thing whose menu is open, or else the selection.
    [[nodiscard]] std::vector<Subject> targets() const;

    const std::vector<viewer::Difference>& differences();

    /// Does something whose Error is to be shown to the user, and remembers the quality if that changes it.
    void attempt(const std::function<void()>& work);
    void run(const viewer::Command& command);
    void act(world::Action action);
    /// Selects, and brings Properties into view.
    void reveal(const Subject& subject);

    /// Whether the window is too narrow for panels beside the picture.
    [[nodiscard]] static bool narrow();
    bool& drawerOpen() { return narrow() ? screen.narrowDrawerOpen : preferences.drawerOpen; }
    void showTab(DrawerTab tab);

    void openMenu(Menu menu);
    void openDialog(std::shared_ptr<Dialog> dialog);

    /// Starts loading an age or a page; a game folder with several ages opens the browser there.
    void open(const fs::path& path);
    void open(const fs::path& path, scene::LoadOptions options, viewer::ViewRequest view);
    [[nodiscard]] bool isDemo(const fs::path& age) const;

    /// Carries on with what runs beside the frames, and catches up with the viewer.
    void poll();
    /// The load that the user is waiting for, or null.
    [[nodiscard]] const viewer::Loading* awaitedLoad() const;
    /// Gives up the load and the job at once. Their threads end in their own time.
    void cancel();
    /// Whether any such thread is still running. The destructor would wait for it.
    [[nodiscard]] bool windingDown() const;

    void notify(Toast toast);
    void reportError(std::string text);

    /// Of the files, the mechanisms and the textures drawn so far.
    [[nodiscard]] Problems problems() const;
    [[nodiscard]] std::size_t problemCount() const;

    Host& host;
    render::Device& device;
    Preferences preferences;
    viewer::Viewer viewer;
    fs::path demoPath;
    Input input; ///< Of this frame.
    Screen screen;
    std::unique_ptr<Job> job;
    std::vector<std::string> recentSearches; ///< Each finds what was chosen, the latest first.

    // There is one of each whenever there is a document. A job may keep an older picture.
    std::shared_ptr<Picture> picture;
    std::unique_ptr<Catalog> catalog;
    std::unique_ptr<Thumbnails> thumbnails;

private:
    void pollJob();
    void tell(const viewer::Notice& notice);
    void enterAge();

    Memo<std::vector<viewer::Difference>, std::uint64_t, std::uint64_t, plan::Settings, bool, world::action::Liberties>
        differences_;
    std::uint64_t picturedDocument_ = 0;
    std::uint64_t enteredAge_ = 0;
    bool remembersNextAge_ = false; ///< Among the recent files.
    std::vector<std::unique_ptr<Job>> cancelledJobs_;
    /// What was asked for along with a game folder. It goes to the age that is chosen there.
    std::optional<std::pair<scene::LoadOptions, viewer::ViewRequest>> pendingOptions_;
};

} // namespace ageview::ui
