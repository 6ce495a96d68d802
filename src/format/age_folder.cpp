#include "format/age_folder.h"

#include "base/error.h"
#include "base/text.h"
#include "format/limits.h"
#include "format/text_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

std::string withoutGz(const fs::path& path) {
    const std::string name = toUtf8(utf8(path.filename()));
    return endsWithIgnoringCase(name, ".gz") ? name.substr(0, name.size() - 3) : name;
}

fs::path findPlainOrGz(const fs::path& folder, const std::string& name) {
    const fs::path plain = findIgnoringCase(folder, name);
    return plain.empty() ? findIgnoringCase(folder, name + ".gz") : plain;
}

std::optional<PageHeader> peekHeader(const fs::path& path) {
    try {
        return readPageHeader(peekFile(path, kPageHeaderBytes));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A folder's page files. They are found by name where possible, and otherwise by their headers, as the engine does.
class PageFinder {
public:
    PageFinder(const fs::path& folder, std::string age) : age_(std::move(age)) {
        // A listing is sorted, so a page comes before its .gz copy and is found first.
        for (const fs::path& path : listFolder(folder)) {
            if (hasExtension(path, ".prp")) {
                files_.push_back({.stem = stemOf(path), .path = path});
            }
        }
    }

    /// Empty if the page has no file. With `thorough`, the header of every file in the folder may be read.
    fs::path find(std::string_view page, bool thorough) {
        for (const std::string_view infix : {"_District_", "_"}) {
            const std::string stem = fmt::format("{}{}{}", age_, infix, page);
            for (const File& file : files_) {
                if (equalsIgnoringCase(file.stem, stem)) {
                    return file.path;
                }
            }
        }
        for (File& file : files_) {
            if ((thorough || namedAfterAge(file)) && equalsIgnoringCase(pageNameOf(file), page)) {
                return file.path;
            }
        }
        return {};
    }

    /// Appends the files of this age that `pages` lacks.
    void addUnlisted(std::vector<PageFile>& pages) {
        for (File& file : files_) {
            const auto hasFile = [&](const PageFile& page) { return page.path == file.path; };
            const auto hasName = [&](const PageFile& page) { return equalsIgnoringCase(page.name, *file.pageName); };
            if (namedAfterAge(file) && std::ranges::none_of(pages, hasFile) && !pageNameOf(file).empty() &&
                std::ranges::none_of(pages, hasName)) {
                pages.push_back({*file.pageName, file.path, PageFile::Role::Unlisted});
            }
        }
    }

private:
    struct File {
        std::string stem;
        fs::path path;
        std::optional<std::string> pageName;
    };

    [[nodiscard]] bool namedAfterAge(const File& file) const { return startsWithIgnoringCase(file.stem, age_ + "_"); }

    /// Empty for a file that is no page, or a page of another age.
    const std::string& pageNameOf(File& file) const {
        if (!file.pageName) {
            const std::optional<PageHeader> header = peekHeader(file.path);
            file.pageName = header && equalsIgnoringCase(toUtf8(header->age), age_) ? toUtf8(header->page) : "";
        }
        return *file.pageName;
    }

    std::string age_;
    std::vector<File> files_;
};

bool hasPage(const AgeFolder& age, std::string_view name) {
    return std::ranges::any_of(age.pages, [&](const PageFile& page) { return equalsIgnoringCase(page.name, name); });
}

void addCommonPage(AgeFolder& age, PageFinder& finder, const std::string& name) {
    if (fs::path path = finder.find(name, false); !path.empty() && !hasPage(age, name)) {
        age.pages.push_back({name, std::move(path), PageFile::Role::Common});
    }
}

void readEnvironment(AgeFolder& age, const fs::path& path) {
    if (path.empty()) {
        return;
    }
    const std::string fileName = utf8(path.filename());
    try {
        if (std::error_code ignored; fs::file_size(path, ignored) == 0) {
            age.problems.push_back({Severity::Warning, ProblemKind::BadText, fileName, "",
                                    "the file is empty, so there is no fog and the far plane is near"});
        }
        age.environment = parseFniFile(readTextFile(path), fileName, age.problems);
    } catch (const Error& error) {
        age.problems.push_back({Severity::Error, ProblemKind::UnreadableFile, fileName, "", error.what()});
    }
}

AgeFolder openAge(const fs::path& path) {
    AgeFolder age{.name = stemOf(path), .path = path, .folder = path.parent_path()};
    const std::string text = readTextFile(path);
    refusePlaceholder(asBytes(text));
    age.description = parseAgeFile(text, utf8(path.filename()), age.problems);
    if (age.description == AgeFile() && !age.problems.empty()) {
        throw Error("this is not an .age file: " + age.problems.front().message);
    }
    readEnvironment(age, findPlainOrGz(age.folder, age.name + ".fni"));

    PageFinder finder(age.folder, age.name);
    for (const ListedPage& page : age.description.pages) {
        if (!hasPage(age, page.name)) {
            age.pages.push_back({page.name, finder.find(page.name, true), PageFile::Role::Listed, page.flags});
        }
    }
    addCommonPage(age, finder, "Textures");
    addCommonPage(age, finder, "BuiltIn");
    finder.addUnlisted(age.pages);
    return age;
}

AgeFolder openLonePage(const fs::path& path) {
    const auto file = DataFile::open(path);
    const PageHeader header = readPageHeader(file->read(0, std::min<std::uint64_t>(file->size(), kPageHeaderBytes)));
    AgeFolder age{.name = toUtf8(header.age), .path = path, .folder = path.parent_path(), .lonePage = true};
    age.pages.push_back({toUtf8(header.page), path});
    PageFinder finder(age.folder, age.name);
    addCommonPage(age, finder, "Textures");
    readEnvironment(age, findPlainOrGz(age.folder, age.name + ".fni"));
    return age;
}

AgeFolder openFromFni(const fs::path& path) {
    if (const fs::path ageFile = findPlainOrGz(path.parent_path(), stemOf(path) + ".age"); !ageFile.empty()) {
        return openAge(ageFile);
    }
    AgeFolder age{.name = stemOf(path), .path = path, .folder = path.parent_path()};
    readEnvironment(age, path);
    return age;
}

fs::path onlyAgeIn(const fs::path& folder) {
    const std::vector<fs::path> ages = findAges(folder);
    if (ages.empty()) {
        throw Error("there is no .age file in this folder or in a dat folder inside it");
    }
    if (ages.size() > 1) {
        throw Error(fmt::format("this folder holds {} ages; name one, such as {}", ages.size(), utf8(ages.front())));
    }
    return ages.front();
}

} // namespace

fs::path folderBeside(const fs::path& datFolder, std::string_view name) {
    for (const fs::path& place : {datFolder / "..", datFolder}) {
        if (fs::path found = findIgnoringCase(place, name); isFolder(found)) {
            return found;
        }
    }
    return {};
}

fs::path findSoundFile(const fs::path& datFolder, const std::string& storedName) {
    const std::string name = toUtf8(storedName.substr(storedName.find_last_of("/\\") + 1));
    if (const fs::path folder = folderBeside(datFolder, "sfx"); !folder.empty()) {
        for (const std::string& candidate : {name.substr(0, name.rfind('.')) + ".ogg", name}) {
            if (fs::path path = findIgnoringCase(folder, candidate); !path.empty()) {
                return path;
            }
        }
    }
    throw Error(fmt::format("{} is not in the game's sfx folder", name));
}

std::vector<TravelPoint> readTravelPoints(const AgeFolder& age, Problems& problems) {
    const fs::path path = findPlainOrGz(age.folder, age.name + ".node");
    try {
        return path.empty() ? std::vector<TravelPoint>() : parseNodeFile(readFile(path, limits::kTextBytes));
    } catch (const Error& error) {
        problems.push_back({Severity::Error, ProblemKind::UnreadableFile, utf8(path.filename()), "", error.what()});
        return {};
    }
}

std::string stemOf(const fs::path& path) {
    const std::string name = withoutGz(path);
    return name.substr(0, name.rfind('.'));
}

bool hasExtension(const fs::path& path, std::string_view extension) {
    return endsWithIgnoringCase(withoutGz(path), extension);
}

std::vector<fs::path> findFiles(const fs::path& folder, std::string_view extension) {
    std::map<std::string, fs::path> byName;
    for (const fs::path& place : {folder, findIgnoringCase(folder, "dat")}) {
        for (const fs::path& path : place.empty() ? std::vector<fs::path>() : listFolder(place)) {
            if (hasExtension(path, extension) && !isFolder(path)) {
                byName.try_emplace(lowercase(stemOf(path)), path);
            }
        }
    }
    std::vector<fs::path> files;
    files.reserve(byName.size());
    for (const auto& [name, path] : byName) {
        files.push_back(path);
    }
    return files;
}

std::vector<std::pair<fs::path, PageHeader>> findPages(const fs::path& folder,
                                                       const std::set<std::uint32_t>& sequences) {
    std::vector<std::pair<fs::path, PageHeader>> found;
    for (const fs::path& path : listFolder(folder)) {
        const std::optional<PageHeader> header = hasExtension(path, ".prp") ? peekHeader(path) : std::nullopt;
        if (header && sequences.contains(header->location.sequence)) {
            found.emplace_back(path, *header);
        }
    }
    return found;
}

AgeFolder openAgeFolder(const fs::path& path) {
    try {
        std::error_code error;
        if (!fs::exists(path, error)) {
            throw Error(error ? error.message() : "there is no such file or folder");
        }
        if (isFolder(path)) {
            return openAge(onlyAgeIn(path));
        }
        if (hasExtension(path, ".age")) {
            return openAge(path);
        }
        return hasExtension(path, ".fni") ? openFromFni(path) : openLonePage(path);
    } catch (const Error& error) {
        throw OpenError(path, error.what());
    }
}

} // namespace ageview::format
