#include "ui/workspace.h"

#include "base/platform.h"
#include "ui/carry_over.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

void remember(std::vector<std::string>& recent, const fs::path& path) {
    const std::string entry = utf8(fs::absolute(path).lexically_normal());
    std::erase(recent, entry);
    recent.insert(recent.begin(), entry);
    recent.resize(std::min(recent.size(), kMaxRecentFiles));
}

/// A file that could be read before and cannot now, which is how an export looks while it is being written.
const Problem* newlyUnreadable(const scene::Scene& now, const scene::Scene& before) {
    const auto found = std::ranges::find_if(now.problems, [&](const Problem& problem) {
        const auto same = [&](const Problem& old) {
            return old.kind == problem.kind && old.file == problem.file && old.object == problem.object;
        };
        return (problem.kind == ProblemKind::UnreadableFile || problem.kind == ProblemKind::MissingPage) &&
               std::ranges::none_of(before.problems, same);
    });
    return found == now.problems.end() ? nullptr : &*found;
}

} // namespace

Loading::Loading(fs::path agePath, scene::LoadOptions loadOptions)
    : path(std::move(agePath)), options(std::move(loadOptions)), result(std::async(std::launch::async, [this] {
          scene::Scene scene = scene::loadScene(path, options, progress);
          progress.advance(0); // If it was cancelled, the scene is freed on this thread.
          requireLoadedPage(scene);
          return scene;
      })) {}

render::ViewRequest Workspace::preferredView() const {
    return {.size = viewportSize, .fovDegrees = preferences.fovDegrees, .settings = preferences.settings};
}

void Workspace::open(const fs::path& path) {
    const auto [options, view] =
        std::exchange(unspent_, std::nullopt).value_or(std::pair(scene::LoadOptions(), preferredView()));
    open(path, options, view);
}

void Workspace::open(const fs::path& path, scene::LoadOptions options, const render::ViewRequest& view) {
    if (isFolder(path) && format::findAges(path).size() != 1) {
        browsing = fs::absolute(path);
        unspent_.emplace(std::move(options), view);
        return;
    }
    browsing.reset();
    cancelLoading();
    loading = std::make_unique<Loading>(path, std::move(options));
    loading->view = view;
}

void Workspace::reload(scene::LoadOptions options) {
    cancelLoading();
    loading = std::make_unique<Loading>(document->scene.path, std::move(options));
}

void Workspace::poll() {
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
    const auto ended = [](const auto& work) { return !work->running(); };
    std::erase_if(cancelledLoads_, ended);
    std::erase_if(cancelledJobs_, ended);
    if (!job && cancelledJobs_.empty()) {
        finishLoading();
    }
    // A frame that was asked for one interval later may come a little early.
    if (sinceLook_.milliseconds() / 1000 > 0.9 * FileWatcher::kPollSeconds) {
        lookAtFiles();
    }
}

void Workspace::lookAtFiles() {
    sinceLook_ = {};
    if (watching && watcher_ && !loading && watcher_->settled()) {
        reload(document->loadOptions);
        loading->unasked = true;
    }
}

void Workspace::finishLoading() {
    if (!loading || loading->running()) {
        return;
    }
    const std::unique_ptr<Loading> loaded = std::move(loading);
    try {
        scene::Scene scene = loaded->result.get();
        if (const Problem* problem = loaded->unasked ? newlyUnreadable(scene, document->scene) : nullptr) {
            throw Error(describe(*problem));
        }
        adopt(std::move(scene), *loaded);
    } catch (const std::exception& error) {
        notify(loaded->unasked
                   ? fmt::format("Waiting for the export to finish; F5 loads it as it is. ({})", error.what())
                   : error.what(),
               !loaded->unasked);
    }
}

void Workspace::adopt(scene::Scene scene, const Loading& loaded) {
    render::ViewRequest view = loaded.view.value_or(preferredView());
    view.size = viewportSize;
    auto opened = std::make_unique<Document>(std::move(scene), loaded.options, view, device);
    if (loaded.view) {
        remember(preferences.recentFiles, opened->scene.path);
        watcher_.emplace(opened->scene, loaded.started);
    } else {
        carryOver(*document, *opened);
    }
    ambience_.stop();
    document = std::move(opened);
    ++documentCount;
    platform::releaseFreeMemory();
    viewedTexture = {};
    host.setTitle(document->scene.name + " - ageview");
}

void Workspace::playSounds() {
    const float volume = preferences.muted ? 0 : preferences.volume;
    if (const auto trouble =
            document ? ambience_.update(document->pose, document->shot.camera.viewer(), volume) : std::nullopt) {
        notify(*trouble);
    }
}

void Workspace::cancelLoading() {
    if (loading) {
        loading->progress.cancel();
        cancelledLoads_.push_back(std::move(loading));
    }
}

void Workspace::cancel() {
    cancelLoading();
    if (job) {
        job->progress.cancel();
        cancelledJobs_.push_back(std::move(job));
    }
}

void Workspace::notify(std::string text, bool error, float seconds) {
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    notices.push_back({std::move(text), error, seconds});
}

void Workspace::changeSettings(const std::function<void(render::Settings&)>& change) {
    change(preferences.settings);
    if (document) {
        change(document->shot.settings);
    }
}

void Workspace::reveal(const Subject& subject) {
    document->selection.select(subject);
    tabToShow = Tab::Properties;
}

} // namespace ageview::ui
