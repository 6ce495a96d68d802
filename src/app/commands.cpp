#include "app/commands.h"

#include "app/console.h"
#include "base/platform.h"

namespace ageview::app {
namespace {

ExitStatus dispatch(const Options& options) {
    switch (options.command) {
    case Options::Command::Window: return runWindow(options);
    case Options::Command::Render: return runRender(options);
    case Options::Command::Info: return runInfo(options);
    case Options::Command::Dump: return runDump(options);
    case Options::Command::List: return runList(options);
    case Options::Command::Find: return runFind(options);
    case Options::Command::Diff: return runDiff(options);
    case Options::Command::Check: return runCheck(options);
    case Options::Command::Export: return runExport(options);
    case Options::Command::Textures: return runTextures(options);
    case Options::Command::Bench: return runBench(options);
    }
    return WrongUsage;
}

} // namespace

ExitStatus run(std::vector<std::string> arguments) {
    ExitStatus failure = Failed;
    try {
        const std::variant<Options, ExitStatus> parsed = parseCommandLine(std::move(arguments));
        const auto* options = std::get_if<Options>(&parsed);
        failure = options && options->command == Options::Command::Diff ? Trouble : Failed;
        return options ? dispatch(*options) : std::get<ExitStatus>(parsed);
    } catch (const std::bad_alloc&) {
        printError("there is not enough memory");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return failure;
}

fs::path demoAgePath() {
    for (const char* place : {"demo", "../share/ageview/demo"}) {
        if (const std::vector<fs::path> ages = format::findAges(platform::programFolder() / place); !ages.empty()) {
            return ages.front().lexically_normal();
        }
    }
    throw Error("the demo age is not beside the program; name an .age file to open");
}

scene::Scene openScene(const Options& options) {
    scene::Scene scene = scene::loadScene(options.path.empty() ? demoAgePath() : options.path, options.load);
    printWarnings(scene.problems);
    requireLoadedPage(scene);
    return scene;
}

} // namespace ageview::app
