#include "app/commands.h"
#include "app/console.h"
#include "inspect/diff/diff.h"

namespace ageview::app {

ExitStatus runDiff(const Options& options) {
    const format::GameIndex before = format::indexGame(options.path);
    const format::GameIndex after = format::indexGame(options.otherPath);
    printWarnings(before.problems);
    printWarnings(after.problems);
    const std::vector<inspect::RecordChange> changes = inspect::compareGames(before, after);
    if (options.json) {
        printJson(toJson(changes));
    } else {
        print(toText(changes));
    }
    if (!before.problems.empty() || !after.problems.empty()) {
        throw Error("not everything could be read, so the comparison is incomplete");
    }
    return changes.empty() ? Done : Different;
}

} // namespace ageview::app
