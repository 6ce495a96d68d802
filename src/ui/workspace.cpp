#include "ui/workspace.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/timing.h"
#include "viewer/setting_options.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::ui {
namespace {

void remember(std::vector<std::string>& recent, const fs::path& path) {
    const std::string entry = utf8(viewer::spelledAlike(path));
    std::erase(recent, entry);
    recent.insert(recent.begin(), entry);
    recent.resize(std::min(recent.size(), kMaxRecentFiles));
}

} // namespace

std::vector<Subject> Workspace::targets() const {
    if (screen.menu && screen.menu->subject) {
        return {*screen.menu->subject};
    }
    return hasDocument() ? selected().subjects : std::vector<Subject>();
}

void Workspace::attempt(const std::function<void()>& work) {
    const plan::Settings before = hasDocument() ? document().settings : preferences.settings;
    try {
        work();
    } catch (const std::runtime_error& error) {
        reportError(error.what());
    }
    wakeIn(0);
    if (hasDocument()) {
        // Only what has changed, since the rest may be the command line's.
        viewer::forEachSetting([&](const viewer::SettingOption& option, auto member) {
            if (option.key && document().settings.*member != before.*member) {
                preferences.settings.*member = document().settings.*member;
            }
        });
        preferences.bookmarks = document().bookmarks;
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

void Workspace::open(const fs::path& path) {
    const viewer::ViewRequest preferred{.fovDegrees = preferences.fovDegrees, .settings = preferences.settings};
    const auto [options, view] = pendingOptions_.value_or(std::pair(scene::LoadOptions(), preferred));
    open(path, options, view);
}

void Workspace::open(const fs::path& path, scene::LoadOptions options, viewer::ViewRequest view) {
    if (isFolder(path) && format::findAges(path).size() != 1) {
        openDialog(openingDialog(fs::absolute(path)));
        pendingOptions_.emplace(std::move(options), std::move(view));
        return;
    }
    pendingOptions_.reset();
    view.size = hasDocument() ? document().size : view.size;
    view.studio = true;
    run(command::Open{path, std::move(options), std::move(view)});
    remembersNextAge_ = true;
}

bool Workspace::isDemo(const fs::path& age) const {
    return !demoPath.empty() && viewer::spelledAlike(age).parent_path() == viewer::spelledAlike(demoPath).parent_path();
}

void Workspace::pollJob() {
    try {
        if (std::optional<Job::Result> result = job ? job->poll() : std::nullopt) {
            job.reset();
            notify({std::move(result->text), Toast::Kind::Done, "", "Show in folder",
                    [file = result->file](Workspace& workspace) { workspace.host.showInFolder(file); }});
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
    if (const viewer::Visit* previous = viewer.journey().previous()) {
        notify({fmt::format("You are in {}. Backspace leads back to {}.", scene().name, previous->age),
                Toast::Kind::Remark, "link"});
    }
    host.setTitle(scene().name + " - ageview");
    if (std::exchange(remembersNextAge_, false)) {
        remember(preferences.recentFiles, scene().path);
    }
}

void Workspace::poll() {
    pollJob();
    viewer.poll();
    for (const viewer::Notice& notice : viewer.takeNotices()) {
        tell(notice);
    }
    if (std::exchange(picturedDocument_, viewer.documentCount()) == viewer.documentCount()) {
        return;
    }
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
