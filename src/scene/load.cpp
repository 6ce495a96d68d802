#include "scene/load.h"

#include "base/parallel.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "format/limits.h"
#include "scene/build/builder.h"
#include "scene/build/resources.h"
#include "scene/checks/age_files.h"
#include "scene/first_visit.h"
#include "scene/moves.h"
#include "scene/shipped_defaults.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

namespace ageview::scene {
namespace {

using format::Class;

bool indexHas(const format::Page& page, Class type) {
    return std::ranges::any_of(page.entries,
                               [&](const format::Entry& entry) { return entry.key.type == type && entry.exists(); });
}

/// Decides which pages make up the scene, and reads them.
class PageLoader {
public:
    PageLoader(Scene& scene, const LoadOptions& options, format::GameFolder& game, MemoryBudget& budget,
               Progress& progress)
        : scene_(scene), options_(options), game_(game), budget_(budget), progress_(progress),
          records_(scene.pages.size()) {
        for (const Page& page : scene.pages) {
            makeRoomFor(page.file.path);
        }
    }

    std::vector<format::Page> load() {
        std::vector<PageId> chosen;
        for (const PageId id : scene_.pages.ids()) {
            const format::PageFile& file = scene_.pages[id].file;
            if (!file.path.empty() &&
                choiceFor(file).value_or(options_.allPages || loadedOnVisit(scene_.name, file, valueFor(file)))) {
                chosen.push_back(id);
            }
        }
        read(chosen, Page::Use::Whole);
        addScriptedPagesIfBare();
        addMovePages();
        // A material may lead to layers in a second page, and those to textures in a third.
        for (int depth = 0; depth < 3 && addResourcePages(); ++depth) {
        }
        return {std::make_move_iterator(records_.begin()), std::make_move_iterator(records_.end())};
    }

private:
    [[nodiscard]] std::optional<bool> choiceFor(const format::PageFile& file) const {
        for (const auto& [name, wanted] : options_.pages) {
            if (equalsIgnoringCase(name, file.name)) {
                return wanted;
            }
        }
        return std::nullopt;
    }

    /// Of the variable that the page goes with.
    [[nodiscard]] std::optional<double> valueFor(const format::PageFile& file) const {
        const std::string name = variableOfPage(scene_.name, file);
        for (const auto& [given, value] : options_.variables) {
            if (equalsIgnoringCase(given, name)) {
                return value;
            }
        }
        const format::StateVariable* declared = game_.sdl().descriptions().variable(scene_.name, name);
        return declared ? std::optional(declared->initial) : std::nullopt;
    }

    void makeRoomFor(const fs::path& path) {
        std::error_code error;
        const std::uint64_t size = fs::file_size(path, error);
        budget_.addStored(error ? 0 : size);
    }

    /// Throws Error if the age has no room for it.
    void admit(PageId id, const format::DataFile& file) {
        const std::scoped_lock lock(admitting_);
        if (admitted_.contains(id)) {
            return; // Its index has been looked into before.
        }
        if (openedBytes_ + file.size() > format::limits::kLoadedBytes) {
            throw Error(
                fmt::format("the age's pages exceed the limit of {} bytes between them", format::limits::kLoadedBytes));
        }
        // An inflated page is held twice: as bytes, and as records.
        if (file.isInMemory() && !budget_.take(2 * file.size())) {
            throw Error("inflated, this page " + budget_.refusal(2 * file.size()));
        }
        openedBytes_ += file.size();
        admitted_.insert(id);
    }

    /// Reads the index. A page that cannot be opened comes back with no file and one problem.
    [[nodiscard]] format::Page open(PageId id) {
        const Page& page = scene_.pages[id];
        try {
            const auto file = format::DataFile::open(page.file.path);
            admit(id, *file);
            return format::openPage(file, page.fileName());
        } catch (const Error& error) {
            return {.problems = {{Severity::Error, ProblemKind::UnreadableFile, page.fileName(), "", error.what()}}};
        }
    }

    void read(const std::vector<PageId>& ids, Page::Use use) {
        std::vector<format::Page> pages(ids.size());
        parallelFor(ids.size(), [&](std::size_t i) {
            pages[i] = open(ids[i]);
            if (use == Page::Use::Resources) {
                std::erase_if(pages[i].entries, [](const format::Entry& entry) { return !isResource(entry.key.type); });
            }
            progress_.throwIfCancelled();
        });
        std::vector<PageId> opened;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            tried_.insert(ids[i]);
            if (pages[i].file) {
                opened.push_back(ids[i]);
            } else {
                scene_.problems.push_back(pages[i].problems.front());
            }
        }
        std::erase_if(pages, [](const format::Page& page) { return !page.file; });
        format::readRecords(pages, progress_);

        for (std::size_t i = 0; i < opened.size(); ++i) {
            Page& page = scene_.pages[opened[i]];
            page.use = use;
            page.header = pages[i].header;
            scene_.problems.insert(scene_.problems.end(), pages[i].problems.begin(), pages[i].problems.end());
            records_[opened[i]] = std::move(pages[i]);
        }
    }

    /// A drawable that holds only bones does not count.
    [[nodiscard]] bool loaded(Class type) const {
        const auto counts = [&](const format::Entry& entry) {
            const auto* drawable = entry.as<format::Drawable>();
            return entry.key.type == type && entry.exists() && (!drawable || !drawable->spans.empty());
        };
        return std::ranges::any_of(records_,
                                   [&](const format::Page& page) { return std::ranges::any_of(page.entries, counts); });
    }

    /// An age whose script we do not know may leave all its scenery, or its link-in point, to that script.
    void addScriptedPagesIfBare() {
        std::vector<std::pair<std::uintmax_t, PageId>> bySize;
        for (const PageId id : scene_.pages.ids()) {
            const format::PageFile& file = scene_.pages[id].file;
            if (!tried_.contains(id) && !file.path.empty() && !choiceFor(file) &&
                !startsWithIgnoringCase(file.name, "trailer")) {
                std::error_code ignored;
                bySize.emplace_back(fs::file_size(file.path, ignored), id);
            }
        }
        std::ranges::sort(bySize, std::greater());
        for (const auto& [needed, evenDialog] :
             {std::pair(Class::plDrawableSpans, false), std::pair(Class::plDrawableSpans, true),
              std::pair(Class::plSpawnModifier, true)}) {
            for (const auto& [size, id] : bySize) {
                const format::Page index = loaded(needed) || tried_.contains(id) ? format::Page() : open(id);
                if (indexHas(index, needed) && (evenDialog || !indexHas(index, Class::pfGUIDialogMod))) {
                    read({id}, Page::Use::Whole);
                }
            }
        }
    }

    void addMovePages() {
        std::set<std::string> prefixes;
        for (const format::Page& page : records_) {
            for (const format::Entry& entry : page.entries) {
                if (const auto* armature = entry.as<format::Armature>()) {
                    prefixes.insert(movePrefixOf(*armature, page.header.game));
                }
            }
        }
        std::set<PageId> ids;
        for (const std::string& prefix : prefixes) {
            for (const auto& [name, path] : findMoves(game_.dat(), prefix)) {
                if (equalsIgnoringCase(name, prefix + "Idle") || options_.moves.contains(lowercase(name))) {
                    ids.insert(pageFor(name, path));
                }
            }
        }
        std::erase_if(ids, [&](PageId id) { return tried_.contains(id); });
        read({ids.begin(), ids.end()}, Page::Use::Whole);
    }

    /// The pages that hold textures and materials which the loaded ones use, and that are not loaded themselves.
    [[nodiscard]] std::set<std::uint32_t> wantedSequences() const {
        std::set<std::uint32_t> wanted;
        for (const format::Page& page : records_) {
            for (const format::Entry& entry : page.entries) {
                forEachResourceKey(entry, [&](const format::Key& key) { wanted.insert(key.location.sequence); });
            }
        }
        for (const format::Page& page : records_) {
            wanted.erase(page.header.location.sequence);
        }
        wanted.erase(format::Location::kNowhere);
        return wanted;
    }

    /// The engine fetches such objects from any page of the game, so the whole folder is searched, this age first.
    bool addResourcePages() {
        const auto isOwn = [&](const format::PageIdentity* page) { return equalsIgnoringCase(page->age, scene_.name); };
        std::vector<PageId> ids;
        for (const std::uint32_t sequence : wantedSequences()) {
            if (const std::vector<const format::PageIdentity*>& found = game_.pages().at(sequence); !found.empty()) {
                const auto own = std::ranges::find_if(found, isOwn);
                const format::PageIdentity& page = own == found.end() ? *found.front() : **own;
                ids.push_back(pageFor(page.page, page.path));
            }
        }
        std::erase_if(ids, [&](PageId id) { return tried_.contains(id); });
        read(ids, Page::Use::Resources);
        return !ids.empty();
    }

    PageId pageFor(const std::string& name, const fs::path& path) {
        for (const PageId id : scene_.pages.ids()) {
            if (scene_.pages[id].file.path == path) {
                return id;
            }
        }
        records_.add({});
        makeRoomFor(path);
        return scene_.pages.add({.file = {name, path, format::PageFile::Role::Foreign}});
    }

    Scene& scene_;
    const LoadOptions& options_;
    format::GameFolder& game_;
    MemoryBudget& budget_;
    Progress& progress_;
    Table<format::Page, Page> records_;
    std::set<PageId> tried_;
    std::mutex admitting_;
    std::set<PageId> admitted_;
    std::uint64_t openedBytes_ = 0;
};

void reportMissingPages(Scene& scene) {
    Problems missing;
    for (const Page& page : scene.pages) {
        if (page.file.path.empty()) {
            missing.push_back({Severity::Warning, ProblemKind::MissingPage, utf8(scene.path.filename()), page.file.name,
                               "this page is listed but has no file"});
        }
    }
    if (missing.size() > 1 && missing.size() == scene.pages.size()) {
        missing = {{Severity::Warning, ProblemKind::MissingPage, missing.front().file, "",
                    fmt::format("none of its {} pages has a file in this folder", missing.size())}};
    }
    scene.problems.insert(scene.problems.end(), missing.begin(), missing.end());
}

void checkPageNames(const format::AgeFolder& age, const LoadOptions& options) {
    for (const auto& choice : options.pages) {
        const auto named = [&](const format::PageFile& page) { return equalsIgnoringCase(page.name, choice.first); };
        if (std::ranges::none_of(age.pages, named)) {
            std::vector<std::string> names(age.pages.size());
            std::ranges::transform(age.pages, names.begin(), &format::PageFile::name);
            throw Error(fmt::format("{} has no page named \"{}\" (`ageview info` lists them){}", age.name, choice.first,
                                    didYouMean(choice.first, names)));
        }
    }
}

/// Nothing unless this is an age of Myst Online that we know, and that the game's files do not describe.
std::optional<StateDescriptions> withShippedDefaults(const Scene& scene, const StateDescriptions& states) {
    const auto isOnline = [](const Page& page) { return page.header && page.header->game == format::Game::Moul; };
    if (states.find(scene.name) || std::ranges::none_of(scene.pages, isOnline)) {
        return std::nullopt;
    }
    std::vector<format::StateDescription> shipped = shippedDescriptions();
    std::erase_if(shipped, [&](const format::StateDescription& each) { return states.find(each.name) != nullptr; });
    StateDescriptions completed = states;
    completed.add(std::move(shipped));
    return completed.find(scene.name) ? std::optional(std::move(completed)) : std::nullopt;
}

Scene loadAge(const format::AgeFolder& age, const LoadOptions& options, Progress& progress) {
    checkPageNames(age, options);
    Scene scene{.name = age.name,
                .path = age.path,
                .description = age.description,
                .environment = age.environment,
                .problems = age.problems,
                .soundFolder = age.game->sfx()};
    for (const format::PageFile& file : age.pages) {
        scene.pages.add({.file = file});
    }
    reportMissingPages(scene);
    std::ranges::move(age.game->sdl().takeProblemsOf(age.name), std::back_inserter(scene.problems));
    MemoryBudget budget;
    scene.records =
        std::make_shared<const format::Store>(PageLoader(scene, options, *age.game, budget, progress).load());
    if (age.lonePage && !scene.pages[PageId{0}].header) {
        throw format::OpenError(age.path, scene.problems.back().message);
    }
    std::ranges::move(examineBorrowedPages(scene), std::back_inserter(scene.problems));
    const std::optional<StateDescriptions> completed = withShippedDefaults(scene, age.game->sdl().descriptions());
    buildScene(scene, completed ? *completed : age.game->sdl().descriptions(), age.game.get(), budget, progress);
    if (age.isPlace() && scene.spawnPoints.empty()) {
        scene.travelPoints = readTravelPoints(age, scene.problems);
    }
    if (age.isPlace() && scene.spawnPoints.empty() && scene.travelPoints.empty() &&
        std::ranges::any_of(scene.pages, [](const Page& page) { return page.header.has_value(); })) {
        scene.problems.push_back({Severity::Warning, ProblemKind::NoSpawnPoint, utf8(scene.path.filename()), "",
                                  "the loaded pages have no link-in point, so nobody could arrive"});
    }
    return scene;
}

} // namespace

Scene loadScene(const fs::path& path, const LoadOptions& options, Progress& progress) {
    return loadAge(format::openAgeFolder(path), options, progress);
}

Scene loadScene(const fs::path& path, const LoadOptions& options) {
    return loadScene(format::openAgeFolder(path), options);
}

Scene loadScene(const format::AgeFolder& age, const LoadOptions& options) {
    Progress unwatched;
    return loadAge(age, options, unwatched);
}

void requireLoadedPage(const Scene& scene) {
    if (std::ranges::none_of(scene.pages, [](const Page& page) { return page.use == Page::Use::Whole; })) {
        throw format::OpenError(scene.path,
                                scene.problems.empty() ? "it has no pages to load" : describe(scene.problems.front()));
    }
}

void requireUnchangedPages(const Scene& scene) {
    for (const format::Page& page : scene.records->pages()) {
        if (page.file && page.file->wasLost()) {
            throw Error(fmt::format("{} changed while it was being read, so the result is incomplete; try again",
                                    page.fileName));
        }
    }
}

Scene sceneFromPages(std::vector<format::Page> pages, const format::Environment& environment,
                     const StateDescriptions& states) {
    Scene scene{.environment = environment};
    MemoryBudget budget;
    for (const format::Page& page : pages) {
        budget.addStored(page.file ? page.file->size() : 0);
        scene.name = toUtf8(page.header.age);
        scene.pages.add({{toUtf8(page.header.page), pathFromUtf8(page.fileName)}, Page::Use::Whole, page.header});
        scene.problems.insert(scene.problems.end(), page.problems.begin(), page.problems.end());
    }
    scene.records = std::make_shared<const format::Store>(std::move(pages));
    buildScene(scene, states, nullptr, budget, Progress());
    return scene;
}

} // namespace ageview::scene
