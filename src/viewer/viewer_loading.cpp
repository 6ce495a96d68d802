// How the Viewer gets from one document to the next: by opening, reloading and linking.

#include "base/platform.h"
#include "base/text.h"
#include "inspect/figures.h"
#include "scene/first_visit.h"
#include "viewer/counterparts.h"
#include "viewer/editor.h"
#include "viewer/framing.h"
#include "viewer/setting_options.h"
#include "viewer/viewer.h"
#include "viewer/visiting.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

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

scene::NamedValues valuesThatPagesFollow(const Document& document) {
    scene::NamedValues values;
    for (const scene::Page& page : document.scene.pages) {
        if (const auto value = page.variable ? document.state().appearance.variables[page.variable] : std::nullopt) {
            values[document.scene.variables[page.variable].name] = *value;
        }
    }
    return values;
}

bool wantsOtherPages(const Document& document) {
    const scene::LoadOptions& options = document.loadOptions;
    return !options.allPages && std::ranges::any_of(document.scene.pages, [&](const scene::Page& page) {
        const auto chosenByUser = [&](const auto& choice) { return equalsIgnoringCase(choice.first, page.file.name); };
        return page.variable && !page.file.path.empty() && std::ranges::none_of(options.pages, chosenByUser) &&
               scene::loadedOnVisit(document.scene.name, page.file,
                                    document.state().appearance.variables[page.variable]) !=
                   (page.use == scene::Page::Use::Whole);
    });
}

/// Adds the page of the open dialog, and those of the moves that have been played. Returns whether any is new.
bool askForPages(const Document& document, scene::LoadOptions& options) {
    const scene::Scene& scene = document.scene;
    bool asked = false;
    const scene::PageId page = scene.findPage(document.state().appearance.dialog);
    if (page && scene.pages[page].use != scene::Page::Use::Whole) {
        asked = options.pages.emplace(scene.pages[page].file.name, true).second;
    }
    const world::History& history = document.story.history;
    for (std::size_t i = 0; !scene.characters.empty() && i < history.size(); ++i) {
        const auto* play = std::get_if<world::action::Play>(&history[i].action);
        if (play && scene.offersMove(play->animation.name) && !scene.findPage(play->animation.name)) {
            asked |= options.moves.insert(lowercase(play->animation.name)).second;
        }
    }
    return asked;
}

} // namespace

void Viewer::startLoading(const fs::path& path, const scene::LoadOptions& options, Adopter adopter, PageNames names) {
    loader_.start(path, options, names);
    adopter_ = std::move(adopter);
    linking_ = false;
}

void Viewer::cancelLoading() {
    loader_.cancel();
    linking_ = false;
    if (document_) {
        document_->pageChoices = document_->loadOptions.pages;
    }
}

void Viewer::poll() {
    if (const std::unique_ptr<Loading> loading = linking_ && darkness_ < 1 ? nullptr : loader_.takeFinished()) {
        linking_ = false;
        try {
            std::exchange(adopter_, nullptr)(std::make_shared<const scene::Scene>(loading->take()), *loading);
            platform::releaseFreeMemory();
        } catch (const std::exception& error) {
            cancelLoading();
            stalled_ = loading->automatic && watching;
            notices_.push_back(
                stalled_
                    ? Notice{fmt::format("Waiting for the export to finish; F5 loads it as it is. ({})", error.what())}
                    : Notice{error.what(), Notice::Kind::Error});
        }
    }
    trackChanges();
    // A frame that was asked for one interval later may come a little early.
    if (sinceLook_.milliseconds() / 1000 > 0.9 * FileWatcher::kPollSeconds) {
        lookAtFiles();
    }
}

void Viewer::trackChanges() {
    if (!watching || !document_) {
        tracker_.forget();
    } else if (tracker_.age() != document_->scene.path) {
        tracker_.look(document_->scene.path);
    }
    try {
        if (std::optional<Changes> changes = tracker_.poll()) {
            notices_.push_back({"Reloaded: " + summaryOf(*changes), Notice::Kind::Reloaded});
            changes_ = std::move(changes);
        }
    } catch (const std::exception& error) {
        notices_.push_back({fmt::format("The files could not be compared: {}", error.what())});
    }
}

void Viewer::finishLoading() {
    while (loader_.current()) {
        loader_.current()->result.wait();
        darkness_ = linking_ ? 1 : darkness_;
        poll();
    }
    darkness_ = 0;
}

void Viewer::lookAtFiles() {
    sinceLook_ = {};
    if (watching && watcher_ && !loader_.current() && watcher_->settled()) {
        reload(document_->loadOptions, ReloadCause::Files);
        loader_.current()->automatic = true;
    }
}

plan::Settings Viewer::settingsFor(const fs::path& age, const plan::Settings& quality) const {
    if (document_ && spelledAlike(document_->scene.path) == spelledAlike(age)) {
        return withQualityOf(quality, document_->settings);
    }
    const auto left = settingsOfAges_.find(spelledAlike(age));
    return withQualityOf(quality, left == settingsOfAges_.end() ? plan::Settings() : left->second);
}

void Viewer::enterAge(std::unique_ptr<Document> document, const Loading& loading) {
    if (document_) {
        settingsOfAges_[spelledAlike(document_->scene.path)] = document_->settings;
    }
    history_ = {};
    pageValues_.clear();
    watcher_.reset();
    tracker_.forget();
    changes_.reset();
    ++ageCount_;
    replaceDocument(std::move(document), loading);
}

void Viewer::replaceDocument(std::unique_ptr<Document> document, const Loading& loading) {
    if (!watcher_) {
        watcher_.emplace(document->scene, loading.started);
    }
    document->bookmarks = std::move(document_ ? document_->bookmarks : firstBookmarks_);
    document_ = std::move(document);
    lastAsked_ = {};
    stalled_ = false;
    ++documentCount_;
    ++jumpCount_;
    settle();
}

void Viewer::open(const command::Open& command) {
    scene::LoadOptions options = command.options;
    options.variables = command.view.variables;
    const auto adopt = [this, view = command.view](const SharedScene& scene, const Loading& loading) {
        ViewRequest wanted = view;
        if (view.keepsSettingsOfAge && view.settings == withQualityOf(view.settings)) {
            wanted.settings = settingsFor(scene->path, view.settings);
        }
        auto opened = std::make_unique<Document>(scene, loading.options, wanted);
        journey_ = {};
        enterAge(std::move(opened), loading);
    };
    startLoading(command.path, options, adopt, PageNames::Typed);
}

bool Viewer::holds(const Bookmark& bookmark) const {
    return document_ && (bookmark.path.empty() || spelledAlike(bookmark.path) == spelledAlike(document_->scene.path)) &&
           (!bookmark.moment || canReach(*document_, *bookmark.moment));
}

void Viewer::open(const command::GoToBookmark& command) {
    const Bookmark& bookmark = command.bookmark;
    if (bookmark.path.empty() && !document_) {
        throw Error(fmt::format("No game that has been added has an age named {}.", bookmark.age));
    }
    const auto adopt = [=, this](const SharedScene& scene, const Loading& loading) {
        auto next =
            std::make_unique<Document>(scene, loading.options, world::Arrival{.variables = loading.options.variables});
        next->settings = settingsFor(scene->path, document_ ? document_->settings : command.quality);
        next->size = document_ ? document_->size : next->size;
        next->camera = command.bookmark.camera;
        next->camera.orthographic = false; // For leaving the map, if the bookmark is of that.
        UndoHistory unused;
        edit(*next, unused, command);
        journey_ = {};
        enterAge(std::move(next), loading);
    };
    startLoading(bookmark.path.empty() ? document_->scene.path : bookmark.path,
                 bookmark.moment.value_or(Moment()).loadOptions(), adopt);
}

std::unique_ptr<Document> Viewer::documentFor(const SharedScene& scene, const Loading& loading,
                                              const Visit& visit) const {
    const Document& old = *document_;
    auto next = std::make_unique<Document>(scene, loading.options, visit.arrival);
    next->story = visit.story;
    next->settings = settingsFor(scene->path, old.settings);
    next->size = old.size;
    next->camera = visit.camera;
    next->movement = old.vantageInAge().movement;
    next->update();
    next->turnedRadians = next->state().visitor.walker.turnedRadians();
    return next;
}

void Viewer::reload(const scene::LoadOptions& options, ReloadCause cause) {
    startLoading(document_->scene.path, options, [=, this](const SharedScene& scene, const Loading& loading) {
        const Document& old = *document_;
        if (const Problem* problem = cause == ReloadCause::Files ? newlyUnreadable(*scene, old.scene) : nullptr) {
            throw Error(describe(*problem));
        }
        const Counterparts counterparts(old.scene, *scene);
        std::unique_ptr<Document> next = documentFor(scene, loading, visitOf(old));
        next->camera = old.cameraBeforeCut.value_or(old.camera);
        next->movement = old.movement;
        next->settings = old.settings;
        next->playback = old.playback;
        next->beforeMap = old.beforeMap;
        next->selection.select(counterparts.of(old.selection.selected()));
        next->visibility = counterparts.of(old.visibility);
        if (old.visibility.isolation && !next->visibility.isolation) {
            next->camera = old.visibility.isolation->before.camera;
            next->movement = old.visibility.isolation->before.movement;
        }
        if (const Subject texture = counterparts.of(Subject(old.viewedTexture)); !inspect::isNothing(texture)) {
            next->viewedTexture = std::get<scene::TextureId>(texture);
        }
        history_.convert([&](const Visibility& visibility) { return counterparts.of(visibility); });
        if (cause != ReloadCause::Pages && watching) {
            tracker_.look(scene->path);
        } else if (cause == ReloadCause::User) {
            notices_.push_back({"Reloaded", Notice::Kind::Reloaded});
        }
        if (cause != ReloadCause::Pages && scene->problems.size() > old.scene.problems.size()) {
            notices_.push_back({"The files now have " + inspect::countText(scene->problems.size(), "problem"),
                                Notice::Kind::Problems});
        }
        // Whatever the new pages' scripts make of these, no more is loaded for it, or two pages could take turns.
        pageValues_ = valuesThatPagesFollow(*next);
        replaceDocument(std::move(next), loading);
    });
}

void Viewer::reloadingPagesAfter(const std::function<void()>& work) {
    const PageChoices before = document_->pageChoices;
    work();
    if (document_->pageChoices != before) {
        scene::LoadOptions options = document_->loadOptions;
        options.pages = document_->pageChoices;
        reload(options, ReloadCause::Pages);
    }
}

void Viewer::followPages() {
    if (loader_.current()) {
        return;
    }
    const scene::NamedValues values = valuesThatPagesFollow(*document_);
    scene::LoadOptions options = document_->loadOptions;
    const bool asked = askForPages(*document_, options) && std::exchange(lastAsked_, options) != options;
    if ((std::exchange(pageValues_, values) != values && wantsOtherPages(*document_)) || asked) {
        options.variables = values;
        reload(options, ReloadCause::Pages);
        loader_.current()->automatic = true;
    }
}

void Viewer::followLink(const scene::Link& link) {
    if (equalsIgnoringCase(link.age, document_->scene.name)) {
        darkness_ = 1;
        return run(command::GoToSpawn{link.spawn});
    }
    const fs::path path = findLinkedAge(document_->scene, link.age);
    if (path.empty()) {
        throw Error(link.age.empty()
                        ? "This link names no age; in the game a script chooses one."
                        : fmt::format("This link leads to {}, which is not installed in this game.", link.age));
    }
    const Visit* earlier = journey_.visitTo(path);
    Visit visit = earlier ? *earlier : Visit{.arrival = {link.spawn}};
    visit.camera = {.fovDegrees = visitOf(*document_).camera.fovDegrees};
    startLoading(path, visit.options, [=, this](const SharedScene& scene, const Loading& loading) {
        std::unique_ptr<Document> next = documentFor(scene, loading, visit);
        next->movement = next->movement == Movement::Orbit ? Movement::Fly : next->movement;
        if (next->story.seconds > 0 || link.spawn != next->arrival.spawn) {
            act(*next, world::action::Arrive{link.spawn});
            next->turnedRadians = 0;
        }
        if (!standAtSpawn(*next, link.spawn)) {
            frame(*next, {});
        }
        journey_.leave(*document_);
        enterAge(std::move(next), loading);
    });
    linking_ = true;
}

void Viewer::goBack() {
    if (!journey_.previous()) {
        throw Error("No link has been taken.");
    }
    const Visit visit = *journey_.previous();
    startLoading(visit.path, visit.options, [=, this](const SharedScene& scene, const Loading& loading) {
        std::unique_ptr<Document> next = documentFor(scene, loading, visit);
        if (next->movement == Movement::Walk) {
            standAtCamera(*next);
        }
        journey_.turnBack(*document_);
        enterAge(std::move(next), loading);
    });
    linking_ = true;
}

} // namespace ageview::viewer
