#include "viewer/library/library.h"

#include "base/folder.h"
#include "base/stopwatch.h"
#include "base/text.h"

#include <thread>

namespace ageview::viewer {

void Library::setPlaces(const Places& places) {
    if (std::exchange(places_, places) != places) {
        arrange();
    }
}

void Library::discover(std::function<std::vector<fs::path>()> findGames) {
    discovery_ = std::async(std::launch::async, std::move(findGames));
}

void Library::refresh() {
    for (auto& [path, work] : work_) {
        work.listingDue = work.namesDue = true;
    }
}

void Library::arrange() {
    std::vector<Game> before = std::exchange(games_, {});
    const auto add = [&](const fs::path& path, const fs::path& folder, Source source) {
        if (std::ranges::none_of(games_, [&](const Game& game) { return game.path == folder || game.path == path; })) {
            const auto known = std::ranges::find(before, path, &Game::path);
            const std::string name = folder.has_filename() ? fileNameOf(folder) : utf8(folder);
            games_.push_back({path, source == Source::BuiltIn ? "Built in" : name, source,
                              known == before.end() ? std::nullopt : std::move(known->listed)});
            work_[path].listingDue |= known == before.end();
        }
    };
    const auto addFolder = [&](const fs::path& folder, Source source) {
        if (!folder.empty()) {
            add(format::gameFolderOf(folder), format::gameFolderOf(folder), source);
        }
    };
    addFolder(places_.builtIn, Source::BuiltIn);
    for (const fs::path& folder : found_) {
        addFolder(folder, Source::Found);
    }
    for (const std::string& folder : places_.added) {
        addFolder(pathFromUtf8(folder), Source::Added);
    }
    for (const std::string& file : places_.openedFiles) {
        if (const fs::path path = pathFromUtf8(file); isAbsolute(path)) {
            add(path, format::gameFolderOf(path.parent_path()), Source::LoneFile);
        }
    }
    ++version_;
}

void Library::poll() {
    if (std::optional<std::vector<fs::path>> found = takeIfReady(discovery_)) {
        found_ = std::move(*found);
        arrange();
    }
    for (auto& [path, work] : work_) {
        const auto game = std::ranges::find(games_, path, &Game::path);
        if (std::optional<ListedGame> listed = takeIfReady(work.listing); listed && game != games_.end()) {
            game->listed = std::move(listed);
            ++version_;
        }
        if (!work.listing.valid() && std::exchange(work.listingDue, false) && game != games_.end()) {
            work.listing = std::async(std::launch::async, listGame, path);
        }
        if (auto names = takeIfReady(work.naming)) {
            work.names = std::move(*names);
            ++version_;
        }
    }
}

void Library::finishListing() {
    constexpr double kTimeoutMs = 5000;
    for (const Stopwatch watch; busy() && watch.milliseconds() < kTimeoutMs; poll()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

bool Library::busy() const {
    return discovery_.valid() || std::ranges::any_of(work_, [](const auto& each) {
               return each.second.listingDue || each.second.listing.valid() || each.second.naming.valid();
           });
}

bool Library::reading() const {
    return isRunning(discovery_) || std::ranges::any_of(work_, [](const auto& each) {
               return isRunning(each.second.listing) || isRunning(each.second.naming);
           });
}

const Library::Game* Library::gameOf(const fs::path& age) const {
    if (!isAbsolute(age)) {
        return nullptr;
    }
    const fs::path folder = format::gameFolderOf(age.parent_path());
    const auto found =
        std::ranges::find_if(games_, [&](const Game& game) { return game.path == folder || game.path == age; });
    return found == games_.end() ? nullptr : &*found;
}

const ListedAge* Library::findAge(const fs::path& age) const {
    const Game* game = gameOf(age);
    if (!game || !game->listed) {
        return nullptr;
    }
    const auto found = std::ranges::find(game->listed->ages, age, &ListedAge::path);
    return found == game->listed->ages.end() ? nullptr : &*found;
}

fs::path Library::findAgeNamed(std::string_view name, std::string_view version) const {
    const ListedAge* best = nullptr;
    for (const Game& game : games_) {
        for (const ListedAge& age : game.listed ? std::span(game.listed->ages) : std::span<const ListedAge>()) {
            if (equalsIgnoringCase(age.name, name) && age.trouble.empty() &&
                (!best || (best->version != version && age.version == version))) {
                best = &age;
            }
        }
    }
    return best ? best->path : fs::path();
}

std::shared_ptr<const GameNames> Library::namesIn(const fs::path& game) {
    Work& work = work_[game];
    if (!work.naming.valid() && std::exchange(work.namesDue, false)) {
        work.naming = std::async(std::launch::async, [game] { return std::make_shared<const GameNames>(game); });
    }
    return work.names;
}

} // namespace ageview::viewer
