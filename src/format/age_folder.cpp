#include "format/age_folder.h"

#include "base/error.h"
#include "base/text.h"
#include "format/limits.h"
#include "format/text_file.h"

#include <fmt/format.h>

#include <set>

namespace ageview::format {
namespace {

void readEnvironment(AgeFolder& age) {
    if (age.fniPath.empty()) {
        return;
    }
    const std::string fileName = fileNameOf(age.fniPath);
    try {
        const std::string text = readTextFile(age.fniPath);
        if (trim(text).empty()) {
            age.problems.push_back({Severity::Warning, ProblemKind::BadText, fileName, "",
                                    "the file is empty, so the game will keep the fog and the far plane of the age "
                                    "that the player came from; export it again"});
        }
        age.environment = parseFniFile(text, fileName, age.problems);
    } catch (const Error& error) {
        age.problems.push_back({Severity::Error, ProblemKind::UnreadableFile, fileName, "", error.what()});
    }
}

AgeFolder locateAge(const std::string& name, const fs::path& path, GameFolders& folders) {
    const std::shared_ptr<GameFolder>& game = folders.at(path.parent_path());
    return {.name = name, .path = path, .fniPath = findPlainOrGz(game->dat(), name + ".fni"), .game = game};
}

void findPages(AgeFolder& age) {
    PageFinder& finder = age.game->pages();
    std::set<std::string> names;
    std::set<fs::path> paths;
    const auto add = [&](PageFile page) {
        const bool wanted = page.role == PageFile::Role::Listed || (!page.path.empty() && !paths.contains(page.path));
        if (wanted && names.insert(lowercase(page.name)).second) {
            paths.insert(page.path);
            age.pages.push_back(std::move(page));
        }
    };
    for (const ListedPage& page : age.description.pages) {
        add({page.name, finder.find(age.name, page.name), PageFile::Role::Listed, page.flags});
    }
    for (const char* name : {"Textures", "BuiltIn"}) {
        add({name, finder.findByName(age.name, name), PageFile::Role::Common});
    }
    for (const auto& [name, page] : finder.namedAfter(age.name)) {
        add({page->page, page->path, PageFile::Role::Unlisted});
    }
}

AgeFolder openAge(const fs::path& path, GameFolders& folders) {
    AgeFolder age = locateAge(stemOf(path), path, folders);
    age.game->dat().requireReadable();
    const std::string text = readTextFile(path);
    refusePlaceholder(asBytes(trim(text)));
    age.description = parseAgeFile(text, fileNameOf(path), age.problems);
    if (age.description == AgeFile() && !age.problems.empty()) {
        throw Error("this is not an .age file: " + age.problems.front().message);
    }
    readEnvironment(age);
    findPages(age);
    return age;
}

AgeFolder openLonePage(const fs::path& path, GameFolders& folders) {
    const auto file = DataFile::open(path);
    const PageHeader header = readPageHeader(file->read(0, std::min<std::uint64_t>(file->size(), kPageHeaderBytes)));
    AgeFolder age = locateAge(toUtf8(header.age), path, folders);
    age.lonePage = true;
    age.pages.push_back({toUtf8(header.page), path});
    if (fs::path textures = age.game->pages().findByName(age.name, "Textures");
        !textures.empty() && !equalsIgnoringCase(header.page, "Textures")) {
        age.pages.push_back({"Textures", std::move(textures), PageFile::Role::Common});
    }
    readEnvironment(age);
    return age;
}

AgeFolder openFromFni(const fs::path& path, GameFolders& folders) {
    AgeFolder age = locateAge(stemOf(path), path, folders);
    if (const fs::path ageFile = findPlainOrGz(age.game->dat(), age.name + ".age"); !ageFile.empty()) {
        return openAge(ageFile, folders);
    }
    age.fniPath = path;
    readEnvironment(age);
    return age;
}

fs::path requireMainAgeIn(const fs::path& folder) {
    requireReadableGame(folder);
    if (fs::path age = mainAgeIn(folder); !age.empty()) {
        return age;
    }
    const std::vector<fs::path> ages = findAges(folder);
    throw Error(ages.size() < 2 ? "there is no .age file in this folder or in a dat folder inside it"
                                : fmt::format("this folder holds {} ages; name one, such as {} or {}", ages.size(),
                                              utf8(ages[0]), utf8(ages[1])));
}

} // namespace

std::vector<TravelPoint> readTravelPoints(const AgeFolder& age, Problems& problems) {
    const fs::path path = findPlainOrGz(age.game->dat(), age.name + ".node");
    try {
        return path.empty() ? std::vector<TravelPoint>() : parseNodeFile(readFile(path, limits::kTextBytes));
    } catch (const Error& error) {
        problems.push_back({Severity::Error, ProblemKind::UnreadableFile, fileNameOf(path), "", error.what()});
        return {};
    }
}

AgeFolder openAgeFolder(const fs::path& path) {
    GameFolders folders;
    return openAgeFolder(path, folders);
}

AgeFolder openAgeFolder(const fs::path& path, GameFolders& folders) {
    try {
        std::error_code error;
        if (!fs::exists(path, error)) {
            throw Error(error ? error.message() : "there is no such file or folder");
        }
        if (isFolder(path)) {
            return openAge(requireMainAgeIn(path), folders);
        }
        if (hasExtension(path, ".age")) {
            return openAge(path, folders);
        }
        return hasExtension(path, ".fni") ? openFromFni(path, folders) : openLonePage(path, folders);
    } catch (const Error& error) {
        throw OpenError(path, error.what());
    }
}

} // namespace ageview::format
