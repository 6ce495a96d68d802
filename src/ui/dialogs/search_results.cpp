#include "ui/dialogs/search_results.h"

#include "base/text.h"
#include "inspect/figures.h"
#include "inspect/problem_groups.h"
#include "ui/actions.h"
#include "ui/dialogs/game_search.h"
#include "ui/opening.h"
#include "ui/things.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

using inspect::Kind;
using inspect::Match;
using inspect::Query;

constexpr std::size_t kMostOfEach = 4;
constexpr std::size_t kMostOfOne = 200;

/// The matches of one kind, the best first. A result is made only for those that are listed.
struct Matches {
    std::size_t count = 0;
    Match best = Match::None;
    std::function<SearchResult(std::size_t)> result;
};

struct SearchGroup {
    const char* title;
    std::string_view prefix;
    std::function<Matches(Workspace&, const Query&)> find;
    bool needsAge = true;
    std::set<Kind> kindsInGame; ///< What its prefix finds in other ages.
};

Matches among(std::vector<SearchResult> candidates, const Query& query) {
    const auto matchOf = [&](const SearchResult& each) { return query.match(lowercase(each.name)); };
    std::erase_if(candidates, [&](const SearchResult& each) { return matchOf(each) == Match::None; });
    std::ranges::stable_sort(candidates, {}, matchOf);
    return {candidates.size(), candidates.empty() ? Match::None : matchOf(candidates.front()),
            [candidates](std::size_t i) { return candidates[i]; }};
}

Matches findCommands(Workspace& workspace, const Query& query) {
    std::vector<SearchResult> all;
    for (const Action& action : actions()) {
        if (action.enabled(workspace) && action.id != ActionId::Search && action.id != ActionId::StepOut) {
            all.push_back({action.label, action.id == ActionId::Mode ? Icon::Mode : action.icon, action.keyName(),
                           [&action](Workspace& w, bool) { perform(action, w); }});
        }
    }
    return among(std::move(all), query);
}

/// By the name that players know, or by the file's.
Matches findAges(Workspace& workspace, const Query& query) {
    std::vector<fs::path> ages;
    if (workspace.hasDocument()) {
        std::ranges::transform(workspace.catalog->neighbours(), std::back_inserter(ages), viewer::spelledAlike);
    }
    for (const viewer::Library::Game& game : workspace.library.games()) {
        for (const viewer::ListedAge& age :
             game.listed ? std::span(game.listed->ages) : std::span<const viewer::ListedAge>()) {
            if (std::ranges::count(ages, age.path) == 0) {
                ages.push_back(age.path);
            }
        }
    }
    std::vector<SearchResult> all;
    for (const fs::path& age : ages) {
        const std::string title = workspace.titleOf(age);
        const std::string name = format::stemOf(age);
        const viewer::Library::Game* game = workspace.library.gameOf(age);
        const bool byFile = query.match(lowercase(name)) < query.match(lowercase(title));
        all.push_back({byFile ? fmt::format("{} ({})", name, title) : title, Icon::Age, game ? game->name : "",
                       [age](Workspace& w, bool) { openAge(w, age); }});
    }
    return among(std::move(all), query);
}

/// On Home, the bookmarks of all ages.
Matches findPlaces(Workspace& workspace, const Query& query) {
    std::vector<SearchResult> all;
    for (const Bookmark& bookmark : workspace.preferences.bookmarks) {
        if (!workspace.hasDocument() || bookmark.age == workspace.scene().name) {
            all.push_back({bookmark.name, Icon::Bookmark, workspace.hasDocument() ? "" : bookmark.age,
                           [bookmark](Workspace& w, bool) { goToBookmark(w, bookmark); }});
        }
    }
    for (const scene::ObjectId point :
         workspace.hasDocument() ? workspace.scene().spawnPoints : std::vector<scene::ObjectId>()) {
        const std::string& name = workspace.scene().objects[point].origin.name;
        all.push_back({name, Icon::Place, "", [name](Workspace& w, bool) { w.run(command::GoToSpawn{name}); }});
    }
    return among(std::move(all), query);
}

Matches findVariables(Workspace& workspace, const Query& query) {
    std::vector<SearchResult> all;
    for (const scene::Variable& variable : workspace.scene().variables) {
        all.push_back({variable.name, Icon::Variable, "", [name = variable.name](Workspace& w, bool) {
                           w.screen.filter = name;
                           w.showTab(DrawerTab::State);
                       }});
    }
    return among(std::move(all), query);
}

Matches findProblems(Workspace& workspace, const Query& query) {
    const auto problems = std::make_shared<Problems>(workspace.problems());
    std::erase_if(*problems, [&](const Problem& each) { return !query.finds(each.object + " " + each.message); });
    return {problems->size(), Match::Scattered, [problems](std::size_t i) {
                const Problem& problem = (*problems)[i];
                return SearchResult{problem.message, Icon::Warning, problem.object, [problem](Workspace& w, bool) {
                                        w.reveal(inspect::subjectOf(w.scene(), problem));
                                        w.showTab(DrawerTab::Problems);
                                    }};
            }};
}

SearchGroup things(const char* title, std::string_view prefix, const std::set<Kind>& kinds) {
    return {
        title, prefix,
        [kinds](Workspace& workspace, const Query& query) {
            const auto hits = std::make_shared<const std::vector<inspect::NameIndex::Hit>>(
                workspace.catalog->names().find(query, Match::Scattered, kinds));
            // An object's interfaces share its name, and must not come before it.
            const Match best = hits->empty() || kinds.contains(Kind::Record) ? Match::Scattered : hits->front().match;
            return Matches{hits->size(), best, [hits, &scene = workspace.scene()](std::size_t i) {
                               const inspect::NameIndex::Hit hit = (*hits)[i];
                               const scene::Origin origin = inspect::originOf(scene, hit.subject);
                               return SearchResult{
                                   origin.name, iconOf(hit.kind),
                                   hit.kind == Kind::Record ? nameOf(origin.type) : scene.pages[origin.page].file.name,
                                   [hit](Workspace& w, bool isolates) { chooseThing(w, hit.subject, isolates); }};
                           }};
        },
        true, kinds};
}

const std::vector<SearchGroup>& searchGroups() {
    static const std::vector<SearchGroup> groups{{"Commands", ">", findCommands, false},
                                                 things("Objects", "obj:", {Kind::Mesh, Kind::Collider, Kind::Empty}),
                                                 {"Places", "place:", findPlaces, false},
                                                 {"Ages", "age:", findAges, false},
                                                 things("Materials", "mat:", {Kind::Material}),
                                                 things("Textures", "tex:", {Kind::Texture}),
                                                 things("Lights", "light:", {Kind::Light}),
                                                 things("Sounds", "sound:", {Kind::Sound}),
                                                 {"Variables", "var:", findVariables},
                                                 things("Pages", "page:", {Kind::Page}),
                                                 things("Layers", "layer:", {Kind::Layer}),
                                                 {"Problems", "problem:", findProblems},
                                                 things("Records", "rec:", {Kind::Record})};
    return groups;
}

void list(const SearchGroup& group, const Matches& matches, std::size_t most, std::vector<SearchResult>& results) {
    for (std::size_t i = 0; i < std::min(matches.count, most); ++i) {
        SearchResult& result = results.emplace_back(matches.result(i));
        result.query = std::string(group.prefix) + result.name;
        result.group = group.title;
    }
}

constexpr std::string_view kGamePrefix = "game:";
constexpr const char* kGameGroup = "Whole game";

/// The row that stands for the rest of a group.
void listRest(std::size_t count, bool limited, std::string query, const char* group,
              std::vector<SearchResult>& results) {
    if (count > 0) {
        results.push_back({inspect::figure(static_cast<double>(count)) + " more", Icon::More,
                           limited ? "Type more of the name" : "", nullptr, std::move(query), group});
    }
}

void listFromGame(Workspace& workspace, std::string_view text, const SearchGroup* group, bool limited,
                  std::vector<SearchResult>& results) {
    const std::string prefix(group ? group->prefix : kGamePrefix);
    GameMatches matches = searchGame(workspace, Query(text), group ? group->kindsInGame : std::set<Kind>(),
                                     limited ? kMostOfOne : 2 * kMostOfEach);
    for (SearchResult& result : matches.results) {
        result.query = prefix + result.name;
        result.group = kGameGroup;
        results.push_back(std::move(result));
    }
    listRest(matches.count - matches.results.size(), limited, prefix + std::string(text), kGameGroup, results);
    if (matches.reading) {
        results.push_back({"Reading its names…", Icon::Waiting, "", nullptr, prefix + std::string(text), kGameGroup});
    }
}

bool canSearch(const Workspace& workspace, const SearchGroup& group) {
    return workspace.hasDocument() || !group.needsAge;
}

std::vector<SearchResult> waysToBegin(Workspace& workspace) {
    searchGame(workspace, Query(""), {}, 0); // So that the names are there by the first letter.
    std::vector<SearchResult> results;
    for (const std::string& query : workspace.recentSearches) {
        if (const std::vector<SearchResult> found = search(workspace, query);
            !found.empty() && found.front().query == query) {
            results.emplace_back(found.front()).group = "Recent";
        }
    }
    const auto offer = [&](const char* title, std::string_view prefix) {
        results.push_back({title, Icon::Search, std::string(prefix), nullptr, std::string(prefix), "Search in"});
    };
    for (const SearchGroup& group : searchGroups()) {
        if (canSearch(workspace, group)) {
            offer(group.title, group.prefix);
        }
    }
    offer(kGameGroup, kGamePrefix);
    return results;
}

} // namespace

std::vector<SearchResult> search(Workspace& workspace, std::string_view text) {
    text = trim(text);
    if (text.empty()) {
        return waysToBegin(workspace);
    }
    std::vector<SearchResult> results;
    if (startsWithIgnoringCase(text, kGamePrefix)) {
        listFromGame(workspace, text.substr(kGamePrefix.size()), nullptr, true, results);
        return results;
    }
    std::span groups = searchGroups();
    const auto asked = std::ranges::find_if(
        groups, [&](const SearchGroup& each) { return startsWithIgnoringCase(text, each.prefix); });
    const bool limited = asked != groups.end();
    if (limited) {
        text.remove_prefix(asked->prefix.size());
        groups = {asked, 1};
    }
    std::vector<std::pair<const SearchGroup*, Matches>> found;
    for (const SearchGroup& group : groups) {
        found.emplace_back(&group, canSearch(workspace, group) ? group.find(workspace, Query(text)) : Matches());
    }
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.second.best; });

    for (const auto& [group, matches] : found) {
        const std::size_t most = limited ? kMostOfOne : matches.count == kMostOfEach + 1 ? matches.count : kMostOfEach;
        list(*group, matches, most, results);
        listRest(matches.count - std::min(matches.count, most), limited, fmt::format("{}{}", group->prefix, text),
                 group->title, results);
    }
    if (!limited || !asked->kindsInGame.empty()) {
        listFromGame(workspace, text, limited ? &*asked : nullptr, limited, results);
    }
    return results;
}

} // namespace ageview::ui
