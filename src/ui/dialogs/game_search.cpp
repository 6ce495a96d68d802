#include "ui/dialogs/game_search.h"

#include "ui/opening.h"
#include "ui/things.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

using viewer::GameNames;

std::vector<fs::path> gamesToSearch(const Workspace& workspace) {
    if (workspace.hasDocument()) {
        return {format::gameFolderOf(viewer::spelledAlike(workspace.scene().path).parent_path())};
    }
    std::vector<fs::path> games;
    for (const viewer::Library::Game& game : workspace.library.games()) {
        const fs::path& shown = workspace.screen.homePage.game;
        if (game.listed && game.listed->trouble.empty() && (shown.empty() || shown == game.path)) {
            games.push_back(game.path);
        }
    }
    return games;
}

/// Loads its page first, unless that has been tried.
void chooseInOpenAge(Workspace& workspace, const std::string& page, const GameNames::Entry& entry, bool isolates) {
    viewer::PageChoices pages = workspace.document().pageChoices;
    if (const Subject subject = subjectNamed(workspace.scene(), page, entry); !inspect::isNothing(subject)) {
        chooseThing(workspace, subject, isolates);
    } else if (!std::exchange(pages[page], true)) {
        workspace.run(command::ChoosePages{pages, "Load " + page});
        workspace.afterLoad([=](Workspace& w) { chooseInOpenAge(w, page, entry, isolates); });
    } else {
        workspace.notify({fmt::format("{} is no longer in the page {}.", entry.name, page)});
    }
}

bool isOpenAge(const Workspace& workspace, const fs::path& age) {
    return workspace.hasDocument() && workspace.holds(age);
}

SearchResult resultOf(const Workspace& workspace, const GameNames::Page& page, const GameNames::Entry& entry) {
    return {entry.name, iconOf(entry.kind), fmt::format("{} · {}", workspace.titleOf(page.age), page.name),
            [page, entry](Workspace& w, bool isolates) {
                if (!isOpenAge(w, page.age)) {
                    openAge(w, page.age);
                }
                w.afterLoad([=](Workspace& opened) { chooseInOpenAge(opened, page.name, entry, isolates); });
            }};
}

} // namespace

GameMatches searchGame(Workspace& workspace, const inspect::Query& query, const std::set<inspect::Kind>& kinds,
                       std::size_t most) {
    GameMatches matches;
    std::vector<GameNames::Hit> hits;
    for (const fs::path& game : gamesToSearch(workspace)) {
        const std::shared_ptr<const GameNames> names = workspace.library.namesIn(game);
        matches.reading |= !names;
        if (names && most > 0) {
            std::ranges::copy(names->find(query, kinds), std::back_inserter(hits));
        }
    }
    // What is loaded has been listed already.
    std::map<const GameNames::Page*, bool> loaded;
    std::erase_if(hits, [&](const GameNames::Hit& hit) {
        const auto [entry, added] = loaded.try_emplace(hit.page);
        if (added && isOpenAge(workspace, hit.page->age)) {
            const scene::PageId page = workspace.scene().findPage(hit.page->name);
            entry->second = page && workspace.scene().pages[page].use == scene::Page::Use::Whole;
        }
        return entry->second;
    });
    matches.count = hits.size();
    const auto end = hits.begin() + static_cast<std::ptrdiff_t>(std::min(most, hits.size()));
    std::ranges::partial_sort(hits, end, {}, [](const GameNames::Hit& hit) {
        return std::tie(hit.match, hit.entry->kind, hit.entry->lowercaseName, hit.entry);
    });
    std::transform(hits.begin(), end, std::back_inserter(matches.results),
                   [&](const GameNames::Hit& hit) { return resultOf(workspace, *hit.page, *hit.entry); });
    return matches;
}

} // namespace ageview::ui
