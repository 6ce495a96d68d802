#include "app/commands.h"
#include "app/console.h"
#include "inspect/lists.h"

namespace ageview::app {
namespace {

/// Whatever could not be read is missing from the rows, so the status says so.
ExitStatus printListing(const inspect::Listing& listing, const Problems& problems, const Options& options) {
    printWarnings(problems);
    if (options.json) {
        printJson(toJson(listing));
    } else {
        print(options.csv ? toCsv(listing) : toText(listing));
    }
    const auto lostFile = [](const Problem& problem) { return problem.kind == ProblemKind::UnreadableFile; };
    return std::ranges::any_of(problems, lostFile) ? Failed : Done;
}

inspect::Listing listInEachAge(const inspect::ListKind& kind, const fs::path& path, Problems& problems) {
    inspect::Listing all = kind.list(scene::sceneFromPages({}, {}, {}));
    format::GameFolders folders;
    for (const format::AgeFolder& age : format::openAges(path, folders, problems)) {
        showProgress("Reading " + age.name);
        const scene::Scene scene = scene::loadScene(openAgeFolder(age.path, folders), {.allPages = true});
        std::ranges::move(kind.list(scene).rows, std::back_inserter(all.rows));
        requireUnchangedPages(scene);
        std::ranges::copy_if(scene.problems, std::back_inserter(problems), [](const Problem& problem) {
            return problem.severity == Severity::Error || problem.kind == ProblemKind::BadText;
        });
    }
    return all;
}

} // namespace

ExitStatus runList(const Options& options) {
    const std::span<const inspect::ListKind> kinds = inspect::sceneLists();
    if (const auto kind = std::ranges::find(kinds, options.text, &inspect::ListKind::name); kind != kinds.end()) {
        Problems problems;
        const inspect::Listing listing = listInEachAge(*kind, options.path, problems);
        return printListing(listing, problems, options);
    }
    const format::GameIndex game = format::indexGame(options.path);
    return printListing(options.text == "ages" ? inspect::listAges(game) : inspect::listPages(game), game.problems,
                        options);
}

ExitStatus runFind(const Options& options) {
    const format::GameIndex game = format::indexGame(options.path);
    return printListing(inspect::findRecords(game, options.text), game.problems, options);
}

} // namespace ageview::app
