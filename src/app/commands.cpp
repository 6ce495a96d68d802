#include "app/commands.h"

#include "app/console.h"
#include "app/mistyped_paths.h"
#include "base/platform.h"

#include <fmt/format.h>

namespace ageview::app {
namespace {

ExitStatus dispatch(const Options& options) {
    switch (options.command) {
    case Options::Command::Window: return runWindow(options);
    case Options::Command::Render: return runRender(options);
    case Options::Command::Tour: return runTour(options);
    case Options::Command::State: return runState(options);
    case Options::Command::Info: return runInfo(options);
    case Options::Command::Dump: return runDump(options);
    case Options::Command::List: return runList(options);
    case Options::Command::Find: return runFind(options);
    case Options::Command::Diff: return runDiff(options);
    case Options::Command::Check: return runCheck(options);
    case Options::Command::Export: return runExport(options);
    case Options::Command::Textures: return runTextures(options);
    case Options::Command::Bench: return runBench(options);
    case Options::Command::Doctor: return runDoctor(options);
    }
    return WrongUsage;
}

/// Whichever command reads a path, one that is not there gets the same help.
void suggestPaths(const Options& options) {
    std::vector<fs::path> paths = options.paths;
    paths.insert(paths.end(), {options.path, options.otherPath, options.route});
    for (const fs::path& path : paths) {
        if (const std::string suggestion = suggestPath(path); !suggestion.empty()) {
            printError(fmt::format("there is no {}{}", utf8(path), suggestion));
        }
    }
}

ExitStatus reportingErrors(ExitStatus failure, const std::function<ExitStatus()>& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        printError("there is not enough memory");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return failure;
}

} // namespace

ExitStatus run(const std::vector<std::string>& arguments) {
    return reportingErrors(Failed, [&] {
        const std::variant<Options, ExitStatus> parsed = parseCommandLine(arguments);
        const auto* options = std::get_if<Options>(&parsed);
        if (!options) {
            return std::get<ExitStatus>(parsed);
        }
        const ExitStatus failure = options->command == Options::Command::Diff ? Trouble : Failed;
        const ExitStatus status = reportingErrors(failure, [&] { return dispatch(*options); });
        if (status == failure) {
            suggestPaths(*options);
        }
        return status;
    });
}

fs::path demoAgePath() {
    for (const char* place : {"demo", "../share/ageview/demo"}) {
        if (const fs::path age = format::mainAgeIn(platform::programPath().parent_path() / place); !age.empty()) {
            return normalPath(age);
        }
    }
    throw Error("the demo age is not beside the program; name an .age file to open");
}

scene::Scene openScene(const Options& options) {
    scene::Scene scene = scene::loadScene(options.path.empty() ? demoAgePath() : options.path, options.load);
    requireUnchangedPages(scene);
    printWarnings(scene.problems);
    requireLoadedPage(scene);
    return scene;
}

viewer::Viewer viewerOf(scene::Scene scene, const scene::LoadOptions& load, const viewer::ViewRequest& view) {
    viewer::Viewer viewer(std::move(scene), load, view);
    if (const std::vector<viewer::Notice> notices = viewer.takeNotices(); !notices.empty()) {
        throw Error(notices.front().text);
    }
    printWarnings(problemsOf(viewer.document().scene, viewer.document().state()));
    return viewer;
}

viewer::Viewer openViewer(const Options& options) {
    return viewerOf(openScene(options), options.load, options.view);
}

} // namespace ageview::app
