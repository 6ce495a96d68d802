#include "ui/home/cards.h"

#include "ui/home/visits.h"
#include "ui/menus/menu_rows.h"
#include "ui/opening.h"

namespace ageview::ui {
namespace {

using Game = viewer::Library::Game;
using Source = viewer::Library::Source;

std::string asSentence(std::string cause) {
    if (!cause.empty() && cause.find(": ") == std::string::npos && cause.front() >= 'a' && cause.front() <= 'z') {
        cause.front() = static_cast<char>(cause.front() - 'a' + 'A');
    }
    return cause;
}

/// An age that was opened by itself is shown whatever it holds.
bool isShown(const Workspace& workspace, const Game& game, const viewer::ListedAge& age) {
    return age.place || workspace.preferences.showNonPlaces || game.source == Source::LoneFile;
}

Card cardOfAge(const Workspace& workspace, const Game& game, const viewer::ListedAge& age) {
    Card card{.title = age.title,
              .detail = age.title == age.name ? game.name : game.name + " · " + age.name,
              .path = age.path,
              .trouble = asSentence(age.trouble),
              .inLibraryByItself = game.source == Source::LoneFile};
    const std::vector<LastView>& visits = workspace.preferences.visits;
    const auto visit = std::ranges::find(visits, age.path, [](const LastView& each) { return each.view.path; });
    card.visitedAt = visit == visits.end() ? 0 : visit->leftAt;
    if (age.trouble.empty()) {
        card.thumbnail = visit == visits.end() ? viewer::Thumbnail::of(age) : thumbnailOfVisit(workspace, *visit);
    }
    return card;
}

/// With no folder, those of all games.
Shelf shelfOfAges(const Workspace& workspace, const fs::path& only) {
    Shelf shelf{"Ages"};
    for (const Game& game : workspace.library.games()) {
        if (!only.empty() && game.path != only) {
            continue;
        }
        shelf.title = only.empty() ? shelf.title : game.name;
        if (!game.listed || !game.listed->trouble.empty()) {
            shelf.cards.push_back(cardOf(game));
            continue;
        }
        for (const viewer::ListedAge& age : game.listed->ages) {
            shelf.nonPlaces += age.place ? 0 : 1;
            if (isShown(workspace, game, age)) {
                shelf.cards.push_back(cardOfAge(workspace, game, age));
            }
        }
    }
    std::ranges::stable_sort(shelf.cards, inspect::inNaturalOrder, &Card::title);
    if (!workspace.preferences.sortByName) {
        std::ranges::stable_sort(shelf.cards, std::greater(), &Card::visitedAt);
    }
    return shelf;
}

Shelf shelfOfBookmarks(const Workspace& workspace) {
    Shelf shelf{"Bookmarks"};
    const viewer::Bookmarks& bookmarks = workspace.preferences.bookmarks;
    for (std::size_t i = bookmarks.size(); i-- > 0;) {
        const Bookmark bookmark = located(workspace, bookmarks[i]);
        const bool lost = bookmark.path.empty();
        shelf.cards.push_back({Card::Kind::Bookmark, bookmark.name,
                               lost ? bookmark.age : workspace.titleOf(bookmark.path), bookmark.path,
                               lost ? std::nullopt : std::optional(viewer::Thumbnail::of(bookmark)),
                               lost && !workspace.library.busy() ? "None of your games has this age" : "", i});
    }
    if (workspace.preferences.sortByName) {
        std::ranges::stable_sort(shelf.cards, inspect::inNaturalOrder, &Card::title);
    }
    return shelf;
}

Shelf shelfOfPhotos(const Workspace& workspace) {
    Shelf shelf{"Photos"};
    for (const std::string& file : workspace.preferences.photos) {
        const fs::path path = pathFromUtf8(file);
        shelf.cards.push_back({.kind = Card::Kind::Photo,
                               .title = fileNameOf(path),
                               .path = path,
                               .thumbnail = viewer::Thumbnail::ofPhoto(path),
                               .inLibraryByItself = true});
    }
    if (workspace.preferences.sortByName) {
        std::ranges::stable_sort(shelf.cards, inspect::inNaturalOrder, &Card::title);
    }
    return shelf;
}

void checkAge(Workspace& workspace, const fs::path& path) {
    const Preferences& preferences = workspace.preferences;
    workspace.open(command::Open{
        path, {.allPages = true}, {.fovDegrees = preferences.fovDegrees, .settings = preferences.settings}});
    workspace.afterLoad([](Workspace& w) { w.showTab(DrawerTab::Problems); });
}

/// No file is touched, and the toast can bring it back.
void removeFromLibrary(Workspace& workspace, const Card& card) {
    Preferences& preferences = workspace.preferences;
    const auto restore = [before = preferences](Workspace& w) {
        w.preferences.games = before.games;
        w.preferences.photos = before.photos;
        w.preferences.recentFiles = before.recentFiles;
        if (w.preferences.bookmarks != before.bookmarks) {
            w.run(command::ChangeBookmarks{before.bookmarks, "Bring back a bookmark"});
        }
    };
    if (card.kind == Card::Kind::Bookmark) {
        removeBookmark(workspace, card.bookmark);
    } else {
        std::erase(preferences.photos, utf8(card.path));
        std::erase_if(preferences.games,
                      [&](const std::string& game) { return format::gameFolderOf(pathFromUtf8(game)) == card.path; });
        // Or its ages would come back one by one.
        std::erase_if(preferences.recentFiles, [&](const std::string& file) {
            const fs::path path = pathFromUtf8(file);
            return path == card.path || (isAbsolute(path) && format::gameFolderOf(path.parent_path()) == card.path);
        });
    }
    if (workspace.screen.homePage == HomePage{HomePage::Kind::Game, card.path}) {
        workspace.screen.homePage = {};
    }
    workspace.notify({"Removed " + card.title + " from the library.", Toast::Kind::Remark, "removal", "Undo", restore});
}

} // namespace

Card cardOf(const Game& game) {
    const bool lone = game.source == Source::LoneFile;
    return {.kind = Card::Kind::Game,
            .title = lone ? format::stemOf(game.path) : game.name,
            .detail = game.listed ? utf8(game.path) : "Reading…",
            .path = game.path,
            .trouble = game.listed ? asSentence(game.listed->trouble) : "",
            .inLibraryByItself = lone || game.source == Source::Added};
}

std::size_t countAges(const Workspace& workspace, const Game& game) {
    return !game.listed ? 0 : std::ranges::count_if(game.listed->ages, [&](const viewer::ListedAge& age) {
        return isShown(workspace, game, age);
    });
}

std::vector<Shelf> shelvesOf(const Workspace& workspace, const HomePage& page) {
    switch (page.kind) {
    case HomePage::Kind::Ages: return {shelfOfAges(workspace, {})};
    case HomePage::Kind::Game: return {shelfOfAges(workspace, page.game)};
    case HomePage::Kind::Bookmarks: return {shelfOfBookmarks(workspace)};
    case HomePage::Kind::Photos: return {shelfOfPhotos(workspace)};
    case HomePage::Kind::Overview: break;
    }
    std::vector shelves{shelfOfAges(workspace, {})};
    if (!workspace.preferences.bookmarks.empty()) {
        shelves.front().whole = {HomePage::Kind::Ages};
        shelves.emplace_back(shelfOfBookmarks(workspace)).whole = {HomePage::Kind::Bookmarks};
    }
    return shelves;
}

void openCard(Workspace& workspace, const Card& card) {
    if (card.kind == Card::Kind::Bookmark) {
        goToBookmark(workspace, workspace.preferences.bookmarks.at(card.bookmark));
    } else if (card.kind == Card::Kind::Game) {
        workspace.library.refresh();
        workspace.notify({"Looking for " + card.title + " again."});
    } else if (card.kind == Card::Kind::Photo) {
        openPath(workspace, card.path);
    } else {
        openAge(workspace, card.path);
    }
}

void openCardMenu(Workspace& workspace, const Card& card, const Rect& anchor) {
    workspace.openMenu(
        {anchor, 220_px, [card](Workspace& w) {
             const bool opens = card.kind == Card::Kind::Age || card.kind == Card::Kind::Bookmark;
             if (opens && menuItem(w, {"Inspect", Icon::Inspect})) {
                 openCard(w, card);
                 w.afterLoad([](Workspace& opened) { opened.preferences.inspecting = true; });
             }
             if (card.kind == Card::Kind::Age && menuItem(w, {"Check", Icon::Inspection, "All its pages"})) {
                 checkAge(w, card.path);
             }
             if (!card.path.empty() && menuItem(w, {"Show in folder", Icon::Folder})) {
                 w.attempt([&] { w.host.showInFolder(card.kind == Card::Kind::Game ? card.path / "" : card.path); });
             }
             if ((card.inLibraryByItself || card.kind == Card::Kind::Bookmark) &&
                 menuItem(w, {"Remove from the library", Icon::Delete})) {
                 removeFromLibrary(w, card);
             }
         }});
}

} // namespace ageview::ui
