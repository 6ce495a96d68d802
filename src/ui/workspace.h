#pragma once

#include "ui/catalog.h"
#include "ui/home/card_pictures.h"
#include "ui/host.h"
#include "ui/installation.h"
#include "ui/job.h"
#include "ui/picture.h"
#include "ui/preferences.h"
#include "ui/screen.h"
#include "ui/thumbnails.h"
#include "viewer/differences.h"
#include "viewer/library/library.h"
#include "viewer/viewer.h"

namespace ageview::ui {

using inspect::Subject;
using viewer::Document;
using viewer::Movement;
namespace command = viewer::command;

/// What all panels share. They read the document, and change it by commands.
class Workspace {
public:
    Workspace(Host& window, render::Device& glDevice, Preferences stored, Installation around);

    /// Whether an age is on screen.
    [[nodiscard]] bool hasDocument() const { return viewer.hasDocument() && !screen.home; }
    [[nodiscard]] bool atHome() const { return screen.home || (!viewer.hasDocument() && !awaitedLoad()); }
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

    /// Starts a load, with a command that opens an age. Once it has, the age is among the recent files.
    void open(const viewer::Command& command);
    /// Does something when the load that has just been started has succeeded; at once, if none has.
    void afterLoad(std::function<void(Workspace&)> work);
    /// Whether that age is open, on screen or behind Home.
    [[nodiscard]] bool holds(const fs::path& age) const;
    [[nodiscard]] bool isDemo(const fs::path& age) const;
    [[nodiscard]] viewer::Library::Places libraryPlaces() const {
        return {installation.demo.parent_path(), preferences.games, preferences.recentFiles};
    }
    /// What players call an age, as far as the library knows.
    [[nodiscard]] std::string titleOf(const fs::path& age) const;

    /// Carries on with what runs beside the frames, and catches up with the viewer.
    void poll();
    /// The load that the user is waiting for, or null.
    [[nodiscard]] const viewer::Loading* awaitedLoad() const;
    /// Gives up the load and the job at once. Their threads end in their own time.
    void cancel();
    /// Whether any such thread is still running. The destructor would wait for it.
    [[nodiscard]] bool windingDown() const;

    void notify(Toast toast);
    void announceFile(std::string text, const fs::path& file);
    void reportError(std::string text);

    /// Of the files, the mechanisms and the textures drawn so far.
    [[nodiscard]] Problems problems() const;
    [[nodiscard]] std::size_t problemCount() const;

    Host& host;
    render::Device& device;
    Preferences preferences;
    viewer::Viewer viewer;
    Installation installation;
    viewer::Library library;
    CardPictures cardPictures;
    Input input; ///< Of this frame.
    Screen screen;
    std::unique_ptr<Job> job;
    std::vector<std::string> recentSearches; ///< Each finds what was chosen, the latest first.
    /// What the command line has asked for. With a game folder, it waits for the age that is chosen there.
    std::optional<command::Open> pendingOptions;

    // There is one of each whenever there is a document. A job may keep an older picture.
    std::shared_ptr<Picture> picture;
    std::unique_ptr<Catalog> catalog;
    std::unique_ptr<Thumbnails> thumbnails;

private:
    void pollJob();
    void tell(const viewer::Notice& notice);
    void enterAge();
    void tellDriverTrouble();
    void followDocument();

    Memo<std::vector<viewer::Difference>, std::uint64_t, std::uint64_t, plan::Settings, bool, world::action::Liberties>
        differences_;
    std::uint64_t picturedDocument_ = 0;
    std::set<ProblemKind> driverTroubleTold_;
    std::uint64_t enteredAge_ = 0;
    std::vector<std::function<void(Workspace&)>> afterLoad_;
    std::uint64_t awaitedLoadCount_ = 0; ///< See Loader::startedCount.
    std::uint64_t departureLoadCount_ = 0;
    std::vector<std::unique_ptr<Job>> cancelledJobs_;
};

} // namespace ageview::ui
