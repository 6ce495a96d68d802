#include "format/game_index.h"

#include "base/parallel.h"

#include <algorithm>

namespace ageview::format {

std::vector<AgeFolder> openAges(const fs::path& path, GameFolders& folders, Problems& problems) {
    if (!isFolder(path)) {
        return {openAgeFolder(path, folders)};
    }
    requireReadableGame(path);
    std::vector<AgeFolder> ages;
    std::set<fs::path> covered;
    const auto add = [&](const fs::path& file) {
        try {
            AgeFolder& age = ages.emplace_back(openAgeFolder(file, folders));
            age.pages.resize(age.lonePage ? 1 : age.pages.size());
            for (const PageFile& page : age.pages) {
                covered.insert(page.path);
            }
        } catch (const OpenError& error) {
            problems.push_back(
                {Severity::Error, ProblemKind::UnreadableFile, utf8(file.filename()), "", error.cause()});
        }
    };
    const std::vector<fs::path> ageFiles = findAges(path);
    const std::vector<fs::path> pageFiles = findFiles(path, ".prp");
    if (ageFiles.empty() && pageFiles.empty()) {
        throw OpenError(path, "there is no .age or .prp file in this folder or in a dat folder inside it");
    }
    std::ranges::for_each(ageFiles, add);
    for (const fs::path& page : pageFiles) {
        if (!covered.contains(page)) {
            add(page);
        }
    }
    return ages;
}

GameIndex indexGame(const fs::path& path) {
    GameIndex index;
    GameFolders folders;
    index.ages = openAges(path, folders, index.problems);
    std::vector<fs::path> files;
    for (std::size_t age = 0; age < index.ages.size(); ++age) {
        const AgeFolder& folder = index.ages[age];
        std::ranges::copy_if(folder.problems, std::back_inserter(index.problems), [&](const Problem& problem) {
            return problem.severity == Severity::Error && !folder.lonePage;
        });
        for (const PageFile& page : folder.pages) {
            if (!page.path.empty()) {
                index.places.push_back({age, page.name, !folder.lonePage || &page == folder.pages.data()});
                files.push_back(page.path);
            }
        }
    }
    std::vector<Page> pages(files.size());
    parallelFor(files.size(), [&](std::size_t i) {
        const std::string fileName = utf8(files[i].filename());
        try {
            pages[i] = openPage(DataFile::open(files[i]), fileName);
        } catch (const Error& error) {
            pages[i].problems = {{Severity::Error, ProblemKind::UnreadableFile, fileName, "", error.what()}};
        }
    });
    for (std::size_t i = 0; i < pages.size(); ++i) {
        if (index.places[i].wanted) {
            index.problems.insert(index.problems.end(), pages[i].problems.begin(), pages[i].problems.end());
        }
    }
    index.store = std::make_unique<const Store>(std::move(pages));
    return index;
}

} // namespace ageview::format
