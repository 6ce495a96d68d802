#include "ui/dialogs/search_results.h"

#include "base/text.h"
#include "inspect/figures.h"
#include "inspect/problem_groups.h"
#include "ui/actions.h"
#include "ui/things.h"

#include <fmt/format.h>

namespace ageview::ui {
namespace {

using inspect::Kind;
using inspect::Match;
using inspect::Query;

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

Matches findAges(Workspace& workspace, const Query& query) {
    std::vector<SearchResult> all;
    for (const fs::path& age : workspace.catalog->neighbours()) {
        all.push_back({format::stemOf(age), Icon::Age, "", [age](Workspace& w, bool) { w.open(age); }});
    }
    return among(std::move(all), query);
}

Matches findPlaces(Workspace& workspace, const Query& query) {
    std::vector<SearchResult> all;
    const auto add = [&](const std::string& name, Icon icon, const viewer::Command& command) {
        all.push_back({name, icon, "", [command](Workspace& w, bool) { w.run(command); }});
    };
    for (const Bookmark& bookmark : workspace.document().bookmarks) {
        if (bookmark.age == workspace.scene().name) {
            add(bookmark.name, Icon::Bookmark, command::MoveCamera{bookmark.camera});
        }
    }
    for (const scene::ObjectId point : workspace.scene().spawnPoints) {
        const std::string& name = workspace.scene().objects[point].origin.name;
        add(name, Icon::Place, command::GoToSpawn{name});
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

/// A visitor who looks for an object is only taken there.
void chooseThing(Workspace& workspace, const inspect::NameIndex::Hit& hit, bool isolates) {
    workspace.screen.filter.clear();
    if (const auto* texture = std::get_if<scene::TextureId>(&hit.subject); texture && !isolates) {
        return openTexture(workspace, *texture);
    }
    if (hit.kind == Kind::Mesh && !workspace.preferences.inspecting && !isolates) {
        workspace.run(command::Select{hit.subject});
    } else {
        workspace.reveal(hit.subject);
    }
    workspace.run(isolates ? viewer::Command(command::Isolate{{hit.subject}}) : command::Frame{{hit.subject}});
}

SearchGroup things(const char* title, std::string_view prefix, const std::set<Kind>& kinds) {
    return {
        title, prefix, [kinds](Workspace& workspace, const Query& query) {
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
                                   [hit](Workspace& w, bool isolates) { chooseThing(w, hit, isolates); }};
                           }};
        }};
}

const std::vector<SearchGroup>& searchGroups() {
    static const std::vector<SearchGroup> groups{{"Commands", ">", findCommands},
                                                 things("Objects", "obj:", {Kind::Mesh, Kind::Collider, Kind::Empty}),
                                                 {"Places", "place:", findPlaces},
                                                 {"Ages", "age:", findAges},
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

std::vector<SearchResult> waysToBegin(Workspace& workspace) {
    std::vector<SearchResult> results;
    for (const std::string& query : workspace.recentSearches) {
        if (const std::vector<SearchResult> found = search(workspace, query);
            !found.empty() && found.front().query == query) {
            results.emplace_back(found.front()).group = "Recent";
        }
    }
    for (const SearchGroup& group :
         std::span(searchGroups()).first(workspace.hasDocument() ? searchGroups().size() : 1)) {
        results.push_back(
            {group.title, Icon::Search, std::string(group.prefix), nullptr, std::string(group.prefix), "Search in"});
    }
    return results;
}

} // namespace

std::vector<SearchResult> search(Workspace& workspace, std::string_view text) {
    constexpr std::size_t kMostOfEach = 4;
    constexpr std::size_t kMostOfOne = 200;
    text = trim(text);
    if (text.empty()) {
        return waysToBegin(workspace);
    }
    std::span groups = std::span(searchGroups()).first(workspace.hasDocument() ? searchGroups().size() : 1);
    const auto asked = std::ranges::find_if(
        groups, [&](const SearchGroup& each) { return startsWithIgnoringCase(text, each.prefix); });
    const bool limited = asked != groups.end();
    if (limited) {
        text.remove_prefix(asked->prefix.size());
        groups = {asked, 1};
    }
    std::vector<std::pair<const SearchGroup*, Matches>> found;
    for (const SearchGroup& group : groups) {
        found.emplace_back(&group, group.find(workspace, Query(text)));
    }
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.second.best; });

    std::vector<SearchResult> results;
    for (const auto& [group, matches] : found) {
        const std::size_t most = limited ? kMostOfOne : matches.count == kMostOfEach + 1 ? matches.count : kMostOfEach;
        list(*group, matches, most, results);
        if (matches.count > most) {
            results.push_back({inspect::figure(static_cast<double>(matches.count - most)) + " more", Icon::More,
                               limited ? "Type more of the name" : "", nullptr,
                               fmt::format("{}{}", group->prefix, text), group->title});
        }
    }
    return results;
}

} // namespace ageview::ui
