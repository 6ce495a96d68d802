// What the pages of Home list.
#pragma once

#include "ui/workspace.h"

namespace ageview::ui {

struct Card {
    enum class Kind { Age, Bookmark, Photo, Game };

    Kind kind = Kind::Age;
    std::string title;
    std::string detail;
    fs::path path;
    std::optional<viewer::Thumbnail> thumbnail;
    std::string trouble;
    std::size_t bookmark = 0; ///< Its index among them.
    bool inLibraryByItself = false;
    std::int64_t visitedAt = 0;
};

struct Shelf {
    std::string title;
    std::vector<Card> cards;
    std::optional<HomePage> whole; ///< Where they all are, if only the first are shown.
    std::size_t nonPlaces = 0;     ///< How many of its ages are behind the switch.
};

std::vector<Shelf> shelvesOf(const Workspace& workspace, const HomePage& page);

/// As many as a game's page would show.
std::size_t countAges(const Workspace& workspace, const viewer::Library::Game& game);

void openCard(Workspace& workspace, const Card& card);
void openCardMenu(Workspace& workspace, const Card& card, const Rect& anchor);

/// For a game in the sidebar, or one that cannot be read.
Card cardOf(const viewer::Library::Game& game);

} // namespace ageview::ui
