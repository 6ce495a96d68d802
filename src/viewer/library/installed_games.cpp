#include "viewer/library/installed_games.h"

#include "base/text.h"
#include "format/age_folder.h"
#include "format/text_file.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

constexpr std::array kProgramFolders{"", "Program Files", "Program Files (x86)"};
constexpr std::array kPublisherFolders{"", "GOG Games", "GOG Galaxy/Games", "Ubi Soft/Cyan Worlds",
                                       "Ubisoft/Cyan Worlds"};
constexpr std::array kGameFolders{"Myst Uru Complete Chronicles",
                                  "Uru - Ages Beyond Myst",
                                  "Uru - Complete Chronicles",
                                  "Myst V End Of Ages",
                                  "Myst Online Uru Live(again)",
                                  "Uru Live",
                                  "Myst Online",
                                  "Crowthistle"};
constexpr std::array kSteamApps{63650, 208110}; // Uru, Myst V

/// The values of lines such as `"path"  "D:\\Games"` in one of Steam's files.
std::vector<fs::path> steamValues(const fs::path& file, std::string_view key) {
    std::vector<fs::path> values;
    try {
        const std::string text = format::readTextFile(file);
        for (const std::string_view line : split(text, "\r\n")) {
            if (const std::vector<std::string_view> parts = split(trim(line), "\"");
                parts.size() == 3 && equalsIgnoringCase(parts[0], key)) {
                values.push_back(pathFromUtf8(parts[2]).lexically_normal());
            }
        }
    } catch (const Error&) {
        // Steam is not there, or not that game.
    }
    return values;
}

void addSteamGames(const fs::path& steam, std::vector<fs::path>& places) {
    std::vector<fs::path> libraries = steamValues(steam / "steamapps/libraryfolders.vdf", "path");
    libraries.push_back(steam);
    for (const fs::path& library : libraries) {
        for (const int app : kSteamApps) {
            for (const fs::path& name :
                 steamValues(library / "steamapps" / fmt::format("appmanifest_{}.acf", app), "installdir")) {
                places.push_back(library / "steamapps/common" / name.filename());
            }
        }
    }
}

} // namespace

std::vector<fs::path> findInstalledGames(std::vector<fs::path> drives, const fs::path& home) {
    drives.push_back(home / ".wine/drive_c");
    std::vector<fs::path> places;
    addSteamGames(home / ".steam/steam", places);
    for (const fs::path& drive : drives) {
        for (const char* programs : kProgramFolders) {
            addSteamGames(drive / programs / "Steam", places);
            for (const char* publisher : kPublisherFolders) {
                for (const char* game : isFolder(drive / programs / publisher) ? std::span(kGameFolders)
                                                                               : std::span<const char* const>()) {
                    places.push_back(drive / programs / publisher / game);
                }
            }
        }
    }
    std::set<fs::path> found;
    for (const fs::path& place : places) {
        if (std::error_code ignored; isFolder(place) && !format::findAges(place).empty()) {
            found.insert(fs::weakly_canonical(place, ignored));
        }
    }
    return {found.begin(), found.end()};
}

} // namespace ageview::viewer
