#include "viewer/library/listed_game.h"

#include "base/text.h"
#include "format/age_folder.h"
#include "inspect/search.h"
#include "viewer/library/titles.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

std::size_t stampOf(const format::AgeFolder& age) {
    std::vector<fs::path> files{age.path, age.fniPath};
    std::ranges::transform(age.pages, std::back_inserter(files), &format::PageFile::path);
    std::string sizesAndTimes;
    for (std::error_code ignored; const fs::path& file : files) {
        sizesAndTimes += fmt::format("{} {} ", fs::file_size(file, ignored),
                                     static_cast<std::int64_t>(modifiedAt(file).time_since_epoch().count()));
    }
    return std::hash<std::string>()(sizesAndTimes);
}

/// Of the first page that has a header. Throws Error if none has.
std::string versionOfPages(const format::AgeFolder& age) {
    std::string cause = "none of its pages is there";
    for (const format::PageFile& page : age.pages) {
        try {
            if (!page.path.empty()) {
                return std::string(
                    nameOf(format::readPageHeader(format::peekFile(page.path, format::kPageHeaderBytes)).game));
            }
        } catch (const Error& error) {
            cause = fmt::format("{}: {}", fileNameOf(page.path), error.what());
        }
    }
    throw Error(cause);
}

ListedAge listAge(const fs::path& path, format::GameFolders& folders) {
    const std::string name = format::stemOf(path);
    ListedAge listed{.path = path,
                     .name = name,
                     .title = titleOf(name, folders.at(path.parent_path())->texts()),
                     .place = !isNoPlace(name)};
    try {
        const format::AgeFolder age = openAgeFolder(path, folders);
        listed.place = listed.place && (age.lonePage || age.isPlace());
        listed.stamp = stampOf(age);
        listed.version = versionOfPages(age);
    } catch (const format::OpenError& error) {
        listed.trouble = error.cause();
    } catch (const Error& error) {
        listed.trouble = error.what();
    }
    return listed;
}

} // namespace

ListedGame listGame(const fs::path& path) {
    ListedGame game;
    try {
        if (std::error_code error; !fs::exists(path, error)) {
            throw Error(error ? error.message() : "it is not there; is its drive plugged in?");
        }
        const bool whole = isFolder(path);
        if (whole) {
            format::requireReadableGame(path);
        }
        format::GameFolders folders;
        for (const fs::path& age : whole ? format::findAges(path) : std::vector{path}) {
            game.ages.push_back(listAge(age, folders));
        }
        std::ranges::stable_sort(game.ages, inspect::inNaturalOrder, &ListedAge::title);
        game.trouble = game.ages.empty() ? "there is no .age file in it, or in a dat folder inside it" : "";
    } catch (const std::exception& error) {
        game = {.trouble = error.what()};
    }
    return game;
}

} // namespace ageview::viewer
