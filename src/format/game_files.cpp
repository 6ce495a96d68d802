#include "format/game_files.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace ageview::format {
namespace {

std::string withoutGz(const fs::path& path) {
    const std::string name = fileNameOf(path);
    return endsWithIgnoringCase(name, ".gz") ? name.substr(0, name.size() - 3) : name;
}

/// A link that leads nowhere counts, so that listing it tells what is wrong.
fs::path subfolder(const Folder& parent, std::string_view name) {
    std::error_code ignored;
    const fs::path found = parent.find(name);
    return fs::is_regular_file(found, ignored) ? fs::path() : found;
}

std::vector<Folder> rootAndDat(const fs::path& root) {
    std::vector<Folder> folders{Folder(root)};
    if (const fs::path dat = subfolder(folders.front(), "dat"); !dat.empty()) {
        folders.emplace_back(dat);
    }
    return folders;
}

} // namespace

std::string stemOf(const fs::path& path) {
    const std::string name = withoutGz(path);
    return name.substr(0, name.rfind('.'));
}

bool hasExtension(const fs::path& path, std::string_view extension) {
    return endsWithIgnoringCase(withoutGz(path), extension);
}

fs::path findPlainOrGz(const Folder& folder, const std::string& name) {
    const fs::path plain = folder.find(name);
    return plain.empty() ? folder.find(name + ".gz") : plain;
}

std::vector<fs::path> filesIn(const Folder& folder, std::string_view extension) {
    const auto isCopy = [&](const fs::path& path) {
        return endsWithIgnoringCase(fileNameOf(path), ".gz") && !folder.find(withoutGz(path)).empty();
    };
    std::vector<fs::path> files;
    std::ranges::copy_if(folder.entries(), std::back_inserter(files),
                         [&](const fs::path& path) { return hasExtension(path, extension) && !isCopy(path); });
    return files;
}

std::vector<fs::path> findFiles(const fs::path& folder, std::string_view extension) {
    std::multimap<std::string, fs::path> byName;
    for (const Folder& place : rootAndDat(folder)) {
        for (const fs::path& path : filesIn(place, extension)) {
            if (!isFolder(path)) {
                byName.emplace(lowercase(stemOf(path)), path);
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

void requireReadableGame(const fs::path& folder) {
    std::ranges::for_each(rootAndDat(folder), &Folder::requireReadable);
}

fs::path folderBeside(const fs::path& datFolder, std::string_view name) {
    for (const fs::path& place : {datFolder / "..", datFolder}) {
        // A folder can be passed through even where it may not be listed.
        if (fs::path found = isFolder(place / name) ? place / name : subfolder(Folder(place), name); !found.empty()) {
            return found;
        }
    }
    return {};
}

fs::path findSoundFile(const Folder& sfx, const std::string& storedName) {
    const std::string name = toUtf8(storedName.substr(storedName.find_last_of("/\\") + 1));
    for (const std::string& candidate : {name.substr(0, name.rfind('.')) + ".ogg", name}) {
        if (fs::path path = sfx.find(candidate); !path.empty()) {
            return path;
        }
    }
    sfx.requireReadable();
    throw Error(fmt::format("{} is not in the game's sfx folder", name));
}

fs::path findMovieFile(const fs::path& datFolder, const std::string& storedName) {
    const std::string whole = toUtf8UpToNul(storedName);
    const std::string name = whole.substr(whole.find_last_of("/\\") + 1);
    const auto within = [](const fs::path& folder, std::string_view part) {
        return folder.empty() ? fs::path() : Folder(folder).find(part);
    };
    fs::path asStored = datFolder / "..";
    for (const std::string_view part : split(whole, "/\\")) {
        asStored = within(asStored, part);
    }
    const fs::path avi = folderBeside(datFolder, "avi");
    for (const fs::path& path : {asStored, within(avi, name), within(avi, name.substr(0, name.rfind('.')) + ".webm")}) {
        if (std::error_code ignored; fs::is_regular_file(path, ignored)) {
            return path;
        }
    }
    throw Error("it is not in the game's avi folder");
}

fs::path gameFolderOf(const fs::path& folder) {
    const fs::path plain = normalPath(folder);
    return equalsIgnoringCase(fileNameOf(plain), "dat") ? plain.parent_path() : plain;
}

fs::path mainAgeIn(const fs::path& folder) {
    const std::vector<fs::path> ages = findAges(folder);
    const std::string name = fileNameOf(gameFolderOf(folder));
    const auto main = std::ranges::find_if(
        ages, [&](const fs::path& age) { return ages.size() == 1 || equalsIgnoringCase(stemOf(age), name); });
    return main == ages.end() ? fs::path() : *main;
}

} // namespace ageview::format
