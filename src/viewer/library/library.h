#pragma once

#include "viewer/background.h"
#include "viewer/library/game_names.h"
#include "viewer/library/listed_game.h"

namespace ageview::viewer {

/// The games that the user has. Each is read on a thread of its own, so one on a dead drive holds up nothing else.
class Library {
public:
    /// In the order in which they are listed.
    enum class Source {
        BuiltIn,
        Found,
        Added,
        LoneFile, ///< An age or a page that was opened, and lies in none of the games.
    };

    struct Game {
        fs::path path;
        std::string name;
        Source source = Source::Added;
        std::optional<ListedGame> listed; ///< Nothing until it has been read.
    };

    /// Where the games are. None of these paths is looked at before the next `poll`.
    struct Places {
        fs::path builtIn;
        std::vector<std::string> added; ///< UTF-8, as are these:
        std::vector<std::string> openedFiles;

        bool operator==(const Places&) const = default;
    };
    void setPlaces(const Places& places);
    /// Looks for games where they are usually installed.
    void discover(std::function<std::vector<fs::path>()> findGames);
    /// Reads everything again. What is known stays until then.
    void refresh();

    /// Starts what is due, and takes in what has been read.
    void poll();
    /// The same until all is read, but for no longer than a drive that works would take.
    void finishListing();
    /// Whether `poll` has more to do.
    [[nodiscard]] bool busy() const;
    /// Whether any thread is running. The destructor would wait for it.
    [[nodiscard]] bool reading() const;
    /// Changes whenever anything below does.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    [[nodiscard]] const std::vector<Game>& games() const { return games_; }
    /// Null if it is not listed.
    [[nodiscard]] const Game* gameOf(const fs::path& age) const;
    [[nodiscard]] const ListedAge* findAge(const fs::path& age) const;
    /// The file of an age of that name, of that version if there is a choice. Empty if there is none.
    [[nodiscard]] fs::path findAgeNamed(std::string_view name, std::string_view version = {}) const;

    /// Null until they have been read, which the first call starts.
    std::shared_ptr<const GameNames> namesIn(const fs::path& game);

private:
    /// It outlives its game's place in the list, since a thread cannot be stopped.
    struct Work {
        bool listingDue = true;
        bool namesDue = true;
        std::future<ListedGame> listing;
        std::future<std::shared_ptr<const GameNames>> naming;
        std::shared_ptr<const GameNames> names;
    };

    void arrange();

    Places places_;
    std::future<std::vector<fs::path>> discovery_;
    std::vector<fs::path> found_;
    std::vector<Game> games_;
    std::map<fs::path, Work> work_;
    std::uint64_t version_ = 0;
};

} // namespace ageview::viewer
