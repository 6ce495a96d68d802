#include "app/commands.h"
#include "app/console.h"
#include "base/text.h"
#include "format/summary.h"
#include "inspect/report.h"
#include "scene/checks/checks.h"

#include <fmt/format.h>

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

    /// A folder stands for its ages, and then for the pages that belong to none of them.
    void checkPath(const fs::path& path) {
        if (!isFolder(path)) {
            checkFiles({path});
            return;
        }
        const std::vector<fs::path> ages = format::findAges(path);
        checkFiles(ages);
        std::vector<fs::path> strays = format::findFiles(path, ".prp");
        if (ages.empty() && strays.empty()) {
            checkFile(path); // Opening it says what it lacks.
        }
        std::erase_if(strays, [&](const fs::path& page) { return covered_.contains(page); });
        checkFiles(strays);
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
    void checkFiles(const std::vector<fs::path>& paths) {
        for (std::size_t i = 0; i < paths.size(); ++i) {
            showProgress(fmt::format("Checking {} of {}: {}", i + 1, paths.size(), utf8(paths[i].filename())));
            checkFile(paths[i]);
        }
    }

    void checkFile(const fs::path& path) {
        const std::string name = toUtf8(utf8(path.has_filename() ? path.filename() : path.parent_path().filename()));
        scene::Scene scene;
        try {
            scene = scene::loadScene(path, {.allPages = true});
            std::ranges::move(examineStoredData(scene), std::back_inserter(scene.problems));
        } catch (const format::OpenError& error) {
            scene.problems = {{Severity::Error, ProblemKind::UnreadableFile, name, "", error.cause()}};
        } catch (const std::exception& error) {
            scene.problems = {{Severity::Error, ProblemKind::UnreadableFile, name, "", error.what()}};
        }
        for (const scene::Page& page : scene.pages) {
            if (page.file.role != format::PageFile::Role::Foreign) {
                covered_.insert(page.file.path);
            }
        }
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
};

} // namespace

ExitStatus runCheck(const Options& options) {
    Checker checker(options.json);
    for (const fs::path& path : options.paths) {
        checker.checkPath(path);
    }
    return checker.finish();
}

} // namespace ageview::app
