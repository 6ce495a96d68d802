#include "ui/workspace.h"

#include "ui/home/visits.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/timing.h"
#include "viewer/setting_options.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {

Workspace::Workspace(Host& window, render::Device& glDevice, Preferences stored, Installation around)
    : host(window), device(glDevice), preferences(std::move(stored)), viewer(preferences.bookmarks),
      installation(std::move(around)),
      cardPictures(installation.program, viewer::ThumbnailCache(installation.thumbnailFolder)) {}

std::vector<Subject> Workspace::targets() const {
    if (screen.menu && screen.menu->subject) {
        return {*screen.menu->subject};
    }
    return hasDocument() ? selected().subjects : std::vector<Subject>();
}

void Workspace::attempt(const std::function<void()>& work) {
    const plan::Settings before = viewer.hasDocument() ? document().settings : preferences.settings;
    try {
        work();
    } catch (const std::runtime_error& error) {
        reportError(error.what());
    }
    wakeIn(0);
    preferences.bookmarks = viewer.bookmarks();
    if (viewer.hasDocument()) {
        // Only what has changed, since the rest may be the command line's.
        viewer::forEachSetting([&](const viewer::SettingOption& option, auto member) {
            if (option.key && document().settings.*member != before.*member) {
                preferences.settings.*member = document().settings.*member;
            }
        });
    }
}

void Workspace::run(const viewer::Command& command) {
    attempt([&] { viewer.run(command); });
}

void Workspace::act(world::Action action) {
    if (std::holds_alternative<world::action::Set>(action) && document().playback.paused) {
        notify({"Time is paused, so nothing moves yet. K lets it run."});
    }
    run(command::Act{std::move(action)});
}

const std::vector<viewer::Difference>& Workspace::differences() {
    const Document& shown = document();
    return differences_.get(viewer.documentCount(), shown.pose.version(), shown.settings, shown.beforeMap.has_value(),
                            shown.state().liberties, [&] { return differencesOf(shown); });
}

void Workspace::reveal(const Subject& subject) {
    run(command::Select{subject});
    preferences.inspecting = true;
    screen.sheet = Sheet::Properties;
}

bool Workspace::narrow() {
    return wholeWindow().width() < 1000_px;
}

void Workspace::showTab(DrawerTab tab) {
    preferences.inspecting = drawerOpen() = true;
    screen.tab = tab;
    wakeIn(0);
}

void Workspace::openMenu(Menu menu) {
    screen.dialog.reset();
    screen.menu = std::make_shared<Menu>(std::move(menu));
    wakeIn(0);
}

void Workspace::openDialog(std::shared_ptr<Dialog> dialog) {
    screen.dialog = std::move(dialog);
    screen.menu.reset();
    wakeIn(0);
}

void Workspace::open(const viewer::Command& command) {
    const std::uint64_t loads = viewer.loader().startedCount();
    run(command);
    if (viewer.loader().startedCount() == loads && awaitedLoad()) {
        viewer.cancelLoading();
    }
    afterLoad([](Workspace& w) {
        w.screen.home = false;
        giveKeysToPanels(false);
        remember(w.preferences.recentFiles, w.scene().path, kMaxRecentFiles);
    });
}

void Workspace::afterLoad(std::function<void(Workspace&)> work) {
    if (!awaitedLoad()) {
        return work(*this);
    }
    if (std::exchange(awaitedLoadCount_, viewer.loader().startedCount()) != viewer.loader().startedCount()) {
        afterLoad_.clear();
    }
    afterLoad_.push_back(std::move(work));
}

bool Workspace::holds(const fs::path& age) const {
    return viewer.hasDocument() && viewer::spelledAlike(scene().path) == viewer::spelledAlike(age);
}

bool Workspace::isDemo(const fs::path& age) const {
    const fs::path& demo = installation.demo;
    return !demo.empty() && viewer::spelledAlike(age).parent_path() == viewer::spelledAlike(demo).parent_path();
}

std::string Workspace::titleOf(const fs::path& age) const {
    const viewer::ListedAge* listed = library.findAge(viewer::spelledAlike(age));
    return listed ? listed->title : format::stemOf(age);
}

void Workspace::pollJob() {
    try {
        if (std::optional<Job::Result> result = job ? job->poll() : std::nullopt) {
            job.reset();
            if (result->then) {
                result->then(*this);
            }
            if (!result->file.empty()) {
                announceFile(std::move(result->text), result->file);
            }
        }
    } catch (const std::exception& error) {
        job.reset();
        reportError(error.what());
    }
    std::erase_if(cancelledJobs_, [](const auto& cancelled) { return !cancelled->running(); });
}

void Workspace::tell(const viewer::Notice& notice) {
    using Kind = viewer::Notice::Kind;
    switch (notice.kind) {
    case Kind::Remark: return notify({notice.text});
    case Kind::Error: return reportError(notice.text);
    case Kind::Undo: return notify({notice.text, Toast::Kind::Remark, "undo"});
    case Kind::Problems:
        return notify({notice.text, Toast::Kind::Remark, "problems", "Show them",
                       [](Workspace& workspace) { workspace.showTab(DrawerTab::Problems); }});
    case Kind::Reloaded: break;
    }
    const bool changed = viewer.watching && viewer.changes() && !viewer.changes()->empty();
    notify({notice.text, Toast::Kind::Done, "reload", changed ? "Show the changes" : "",
            [](Workspace& workspace) { workspace.showTab(DrawerTab::Changes); }});
}

void Workspace::enterAge() {
    if (screen.dialog && screen.dialog->closesOnNewAge) {
        screen.dialog.reset();
    }
    screen.filter.clear();
    screen.compared.reset();
    screen.photo.reset();
    if (screen.draft.tour.stops.empty() || screen.draft.tour.stops.front().age != scene().name) {
        screen.draft = {};
    }
    if (const viewer::Visit* previous = viewer.journey().previous()) {
        notify({fmt::format("You are in {}. Backspace leads back to {}.", scene().name, previous->age),
                Toast::Kind::Remark, "link"});
    }
}

void Workspace::poll() {
    pollJob();
    library.setPlaces(libraryPlaces());
    if (ImGui::GetFrameCount() > 0) { // The first frame has the machine to itself.
        library.poll();
    }
    const std::uint64_t loads = viewer.loader().startedCount();
    if (awaitedLoad() && std::exchange(departureLoadCount_, loads) != loads) {
        noteDeparture(*this);
    }
    viewer.poll();
    tellDriverTrouble();
    for (const viewer::Notice& notice : viewer.takeNotices()) {
        tell(notice);
    }
    if (std::exchange(picturedDocument_, viewer.documentCount()) != viewer.documentCount()) {
        followDocument();
        afterLoad_.resize(loads == awaitedLoadCount_ ? afterLoad_.size() : 0);
        for (const auto& work : std::exchange(afterLoad_, {})) {
            attempt([&] { work(*this); });
        }
    }
}

void Workspace::tellDriverTrouble() {
    for (const Problem& problem : picture ? picture->renderer.driverProblems() : Problems()) {
        if (driverTroubleTold_.insert(problem.kind).second) {
            notify({problem.kind == ProblemKind::LoweredQuality
                        ? "There is too little video memory, so the quality is lowered."
                        : "The graphics driver rejects a shader, so some things look plain.",
                    Toast::Kind::Remark, "", "See why", [](Workspace& w) { w.showTab(DrawerTab::Problems); }});
        }
    }
}

void Workspace::followDocument() {
    picture.reset();
    picture = std::make_shared<Picture>(document(), device);
    catalog = std::make_unique<Catalog>(document().sharedScene);
    thumbnails = std::make_unique<Thumbnails>();
    screen.menu.reset();
    screen.dismissedPuzzle.reset();
    if (std::exchange(enteredAge_, viewer.ageCount()) != viewer.ageCount()) {
        enterAge();
    }
}

const viewer::Loading* Workspace::awaitedLoad() const {
    const viewer::Loading* loading = viewer.loader().current();
    return loading && !loading->automatic ? loading : nullptr;
}

void Workspace::cancel() {
    viewer.cancelLoading();
    if (job) {
        job->progress.cancel();
        cancelledJobs_.push_back(std::move(job));
    }
}

bool Workspace::windingDown() const {
    return viewer.loader().windingDown() || viewer.comparing() || !cancelledJobs_.empty();
}

void Workspace::notify(Toast toast) {
    toast.topic = toast.topic.empty() ? toast.text : toast.topic;
    std::erase_if(screen.toasts, [&](const Toast& other) { return other.topic == toast.topic; });
    screen.toasts.push_back(std::move(toast));
    wakeIn(0);
}

void Workspace::announceFile(std::string text, const fs::path& file) {
    notify({std::move(text), Toast::Kind::Done, "", "Show in folder",
            [file](Workspace& workspace) { workspace.host.showInFolder(file); }});
}

void Workspace::reportError(std::string text) {
    // Errors are worded to follow the program's name on a terminal.
    if (text.starts_with("cannot ")) {
        text.front() = 'C';
    }
    if (!screen.dialog || !screen.dialog->takeError(text)) {
        notify({std::move(text), Toast::Kind::Error});
    }
}

Problems Workspace::problems() const {
    Problems all = document().problems();
    std::ranges::copy(picture->renderer.problems(), std::back_inserter(all));
    return all;
}

std::size_t Workspace::problemCount() const {
    return scene().problems.size() + problemsOf(scene(), document().state()).size() +
           picture->renderer.problems().size();
}

} // namespace ageview::ui
