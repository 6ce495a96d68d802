#include "ui/workspace.h"

#include "viewer/setting_options.h"

#include <algorithm>

namespace ageview::ui {
namespace {

void remember(std::vector<std::string>& recent, const fs::path& path) {
    const std::string entry = utf8(fs::absolute(path).lexically_normal());
    std::erase(recent, entry);
    recent.insert(recent.begin(), entry);
    recent.resize(std::min(recent.size(), kMaxRecentFiles));
}

} // namespace

void Workspace::run(const viewer::Command& command) {
    try {
        viewer.run(command);
        needsFrame = true;
    } catch (const Error& error) {
        notify(error.what(), true);
    }
}

void Workspace::reveal(const Subject& subject) {
    run(command::Select{subject});
    screen.tabToShow = Tab::Properties;
}

void Workspace::open(const fs::path& path) {
    const viewer::ViewRequest preferred{.fovDegrees = preferences.fovDegrees, .settings = preferences.settings};
    const auto [options, view] =
        std::exchange(pendingOptions_, std::nullopt).value_or(std::pair(scene::LoadOptions(), preferred));
    open(path, options, view);
}

void Workspace::open(const fs::path& path, scene::LoadOptions options, viewer::ViewRequest view) {
    if (isFolder(path) && format::findAges(path).size() != 1) {
        screen.browsing = fs::absolute(path);
        pendingOptions_.emplace(std::move(options), std::move(view));
        return;
    }
    screen.browsing.reset();
    view.size = hasDocument() ? document().size : view.size;
    run(command::Open{path, std::move(options), std::move(view)});
    remembersNextDocument_ = true;
}

void Workspace::rememberingSettings(const std::function<void()>& work) {
    const plan::Settings before = document().settings;
    work();
    viewer::forEachSetting([&](const viewer::SettingOption&, auto member) {
        if (document().settings.*member != before.*member) {
            preferences.settings.*member = document().settings.*member;
        }
    });
}

void Workspace::changeSettings(const plan::Settings& settings) {
    rememberingSettings([&] { run(command::ChangeSettings{settings}); });
}

void Workspace::pollJob() {
    try {
        if (const std::optional<std::string> result = job ? job->poll() : std::nullopt) {
            job.reset();
            constexpr float kTimeToReadAPath = 20;
            notify(*result, false, kTimeToReadAPath);
        }
    } catch (const std::exception& error) {
        job.reset();
        notify(error.what(), true);
    }
    std::erase_if(cancelledJobs_, [](const auto& cancelled) { return !cancelled->running(); });
}

void Workspace::poll() {
    pollJob();
    viewer.poll();
    for (viewer::Notice& notice : viewer.takeNotices()) {
        notify(std::move(notice.text), notice.error);
    }
    if (std::exchange(picturedDocument_, viewer.documentCount()) == viewer.documentCount()) {
        return;
    }
    picture.reset();
    picture = std::make_shared<Picture>(document(), device);
    screen.viewedTexture = {};
    screen.dismissedPuzzle.reset();
    host.setTitle(document().scene.name + " - ageview");
    if (std::exchange(remembersNextDocument_, false)) {
        remember(preferences.recentFiles, document().scene.path);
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

void Workspace::notify(std::string text, bool error, float seconds) {
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    notices.push_back({std::move(text), error, seconds});
}

Problems Workspace::problems() const {
    Problems all = document().problems();
    std::ranges::copy(picture->renderer.problems(), std::back_inserter(all));
    return all;
}

} // namespace ageview::ui
