#include "app/commands.h"
#include "app/console.h"
#include "base/platform.h"
#include "base/text.h"
#include "format/summary.h"
#include "inspect/report.h"
#include "scene/checks/age_files.h"
#include "scene/checks/checks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ageview::app {
namespace {

std::string summaryOf(const scene::Scene& scene) {
    std::size_t pages = 0;
    std::size_t read = 0;
    std::set<std::string_view> versions;
    std::map<std::string, std::size_t> skipped;
    for (const scene::PageId id : scene.pages.ids()) {
        if (scene.pages[id].use == scene::Page::Use::Whole) {
            ++pages;
            versions.insert(nameOf(scene.stored(id).header.game));
            const format::ClassCounts counts = countClasses(scene.stored(id));
            for (const auto& [type, count] : counts.read) {
                read += count;
            }
            for (const auto& [type, count] : counts.skipped) {
                skipped[type] += count;
            }
        }
    }
    std::string text = pages == 0 ? "no pages read"
                                  : fmt::format("{} ({}), {} read", counted(pages, "page"), fmt::join(versions, ", "),
                                                counted(read, "record"));
    for (const char* lead = "\n  skipped: "; const auto& [name, count] : skipped) {
        text += fmt::format("{}{} {}", std::exchange(lead, ", "), count, name);
    }
    return text;
}

class Checker {
public:
    explicit Checker(bool json) : json_(json) {}

    void checkPath(const fs::path& path) {
        if (isFolder(path)) {
            checkFolder(path);
        } else {
            checkFiles({path});
        }
    }

    ExitStatus finish() {
        const Json report = inspect::fullReport(std::move(ages_));
        if (json_) {
            printJson(report);
        } else {
            print(fmt::format("{}, {}\n", counted(report["errors"], "error"), counted(report["warnings"], "warning")));
        }
        return report["errors"] == 0 ? Done : Failed;
    }

private:
    /// A folder stands for its ages, and then for the pages and the .sdl files that belong to none of them.
    void checkFolder(const fs::path& folder) {
        const std::vector<fs::path> ages = format::findAges(folder);
        std::vector<fs::path> strays = format::findFiles(folder, ".prp");
        if (ages.empty() && strays.empty()) {
            checkFile(folder, fileNameOf(folder)); // Opening it says what it lacks.
            return;
        }
        try {
            format::requireReadableGame(folder);
        } catch (const Error& error) {
            reportUnreadable(fileNameOf(folder), error.what());
        }
        checkFiles(ages);
        std::erase_if(strays, [&](const fs::path& page) { return covered_.contains(page); });
        checkFiles(strays);
        for (const fs::path& age : ages) {
            if (Problems rest = folders_.at(age.parent_path())->sdl().takeRemainingProblems(); !rest.empty()) {
                report("SDL", {.problems = std::move(rest)});
            }
        }
    }

    void checkFiles(const std::vector<fs::path>& paths) {
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const std::string name = fileNameOf(paths[i]);
            showProgress(fmt::format("Checking {} of {}: {}", i + 1, paths.size(), name));
            const bool repeatsName = i > 0 && equalsIgnoringCase(name, fileNameOf(paths[i - 1]));
            checkFile(paths[i], repeatsName ? fmt::format("{}/{}", fileNameOf(paths[i].parent_path()), name) : name);
        }
    }

    void checkFile(const fs::path& path, const std::string& name) {
        scene::Scene scene;
        try {
            scene = examine(openAgeFolder(path, folders_));
        } catch (const format::OpenError& error) {
            reportUnreadable(name, error.cause());
            return;
        } catch (const std::exception& error) {
            reportUnreadable(name, error.what());
            return;
        }
        for (const scene::Page& page : scene.pages) {
            if (page.file.role != format::PageFile::Role::Foreign) {
                covered_.insert(page.file.path);
            }
        }
        report(name, scene);
    }

    scene::Scene examine(const format::AgeFolder& age) {
        scene::Scene scene = scene::loadScene(age, {.allPages = true});
        std::ranges::move(examineStoredData(scene), std::back_inserter(scene.problems));
        std::ranges::move(locations_.examine(scene, age.game->pages()), std::back_inserter(scene.problems));
        std::ranges::move(scene::examineFog(age), std::back_inserter(scene.problems));
        return scene;
    }

    void reportUnreadable(const std::string& name, const char* cause) {
        report(name, {.problems = {{Severity::Error, ProblemKind::UnreadableFile, name, "", cause}}});
    }

    void report(const std::string& name, const scene::Scene& scene) {
        ages_.push_back(inspect::reportOn(name, scene, scene.problems));
        if (!json_) {
            print(fmt::format("{}: {}\n", printable(name), summaryOf(scene)));
            for (const Problem& problem : scene.problems) {
                print(fmt::format("  {} [{}] {}\n", nameOf(problem.severity), nameOf(problem.kind), describe(problem)));
            }
        }
    }

    bool json_;
    Json ages_ = Json::array();
    std::set<fs::path> covered_;
    format::GameFolders folders_;
    scene::LocationChecker locations_;
};

} // namespace

ExitStatus runCheck(const Options& options) {
    Checker checker(options.json);
    for (const fs::path& pattern : options.paths) {
        for (const fs::path& path : platform::expandWildcards(pattern)) {
            checker.checkPath(path);
        }
    }
    return checker.finish();
}

} // namespace ageview::app
