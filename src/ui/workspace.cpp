#include "ui/workspace.h"

#include "base/platform.h"

#include <fmt/format.h>

#include <chrono>

namespace ageview::ui {
namespace {

constexpr std::size_t kRecentFiles = 12;

void remember(std::vector<std::string>& recent, const fs::path& path) {
    const std::string entry = utf8(fs::absolute(path).lexically_normal());
    std::erase(recent, entry);
    recent.insert(recent.begin(), entry);
    recent.resize(std::min(recent.size(), kRecentFiles));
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

/// Ids mean nothing in another load of the same age, so things are found again by name.
void carryOver(const Document& from, Document& to) {
    to.shot.camera = from.isolation ? from.isolation->cameraBefore : from.shot.camera;
    to.shot.seconds = from.shot.seconds;
    to.timeline = from.timeline;
    to.shot.settings = from.shot.settings;
    to.shot.settings.onlyLayer = {};
    to.movement = from.isolation ? from.isolation->movementBefore : from.movement;
    const auto again = [&](const Subject& subject) {
        return inspect::isNothing(subject)
                   ? subject
                   : inspect::findSubject(to.scene, inspect::originOf(from.scene, subject).name);
    };
    to.selection.select(again(from.selection.current()));
    for (const auto& [object, sky] : from.shot.staging.sky) {
        if (const scene::ObjectId found = to.scene.findObject(from.scene.objects[object].origin.name)) {
            to.shot.staging.sky[found] = sky;
        }
    }
    for (const auto& [variable, value] : from.shot.staging.variables) {
        for (const scene::VariableId id : to.scene.variables.ids()) {
            if (to.scene.variables[id].name == from.scene.variables[variable].name) {
                to.shot.staging.variables[id] = value;
            }
        }
    }
    if (from.isolation) {
        to.isolate(again(from.isolation->subject));
        to.shot.camera = from.shot.camera;
    }
}

} // namespace

Loading::Loading(fs::path agePath, scene::LoadOptions loadOptions)
    : path(std::move(agePath)), options(std::move(loadOptions)), result(std::async(std::launch::async, [this] {
          scene::Scene scene = scene::loadScene(path, options, progress);
          requireLoadedPage(scene);
          return scene;
      })) {}

render::ViewRequest Workspace::preferredView() const {
    return {.size = viewportSize, .fovDegrees = preferences.fovDegrees, .settings = preferences.settings};
}

void Workspace::open(const fs::path& path) {
    open(path, {}, preferredView());
}

void Workspace::open(const fs::path& path, scene::LoadOptions options, const render::ViewRequest& view) {
    if (isFolder(path) && format::findAges(path).size() != 1) {
        browsing = fs::absolute(path);
        return;
    }
    browsing.reset();
    loading = std::make_unique<Loading>(path, std::move(options));
    loading->view = view;
}

void Workspace::reload(scene::LoadOptions options) {
    loading = std::make_unique<Loading>(document->scene.path, std::move(options));
}

void Workspace::poll() {
    try {
        if (const std::optional<std::string> result = job ? job->poll() : std::nullopt) {
            job.reset();
            notify(*result);
        }
    } catch (const std::exception& error) {
        job.reset();
        notify(error.what(), true);
    }
    if (!job) {
        finishLoading();
    }
    if (sinceLook_.milliseconds() > 900 * FileWatcher::kPollSeconds) {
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
    if (!loading || loading->result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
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
        watcher_.emplace(opened->scene);
    } else {
        carryOver(*document, *opened);
    }
    soundscape_.reset();
    toldOfSilence_ = false;
    document = std::move(opened);
    ++documentCount;
    platform::releaseFreeMemory();
    viewedTexture = {};
    host.setTitle(document->scene.name + " - ageview");
}

void Workspace::playSounds() {
    if (!document || document->scene.sounds.empty() || deaf_ || (preferences.muted && !soundscape_)) {
        return;
    }
    try {
        if (!soundscape_) {
            soundscape_.emplace(audio::Mixer::Output::Speakers);
        }
        const std::vector<std::string> faults = soundscape_->update(document->pose, document->shot.camera.viewer(),
                                                                    preferences.muted ? 0 : preferences.volume);
        // Without its sfx folder an age has dozens of these, and the first says it all.
        if (!faults.empty() && !std::exchange(toldOfSilence_, true)) {
            notify(faults.front());
        }
    } catch (const Error& error) {
        deaf_ = true;
        notify(fmt::format("Ages will be silent: {}.", error.what()));
    }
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
