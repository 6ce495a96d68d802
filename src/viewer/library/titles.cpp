#include "viewer/library/titles.h"

#include "base/text.h"

#include <algorithm>

namespace ageview::viewer {
namespace {

struct Title {
    std::string_view age;
    std::string_view known;
};

/// The shipped ages whose files are named otherwise.
constexpr std::array kTitles = std::to_array<Title>({
    {"AhnonayCathedral", "Ahnonay Cathedral"},
    {"BahroCave", "Bahro Cave"},
    {"BaronCityOffice", "Baron's City Office"},
    {"ChisoPreniv", "Chiso Preniv"},
    {"city", "Ae'gura"},
    {"Cleft", "The Cleft"},
    {"Descent", "The Great Shaft"},
    {"EderDelin", "Eder Delin"},
    {"EderTsogal", "Eder Tsogal"},
    {"Ercana", "Er'cana"},
    {"ErcanaCitySilo", "Ashem'en"},
    {"Garden", "Eder Kemo"},
    {"Garrison", "Gahreesen"},
    {"Gira", "Eder Gira"},
    {"GoMePubNew", "Messengers' Pub, Ae'gura"},
    {"GreatTreePub", "Watcher's Pub"},
    {"GreatZero", "Great Zero"},
    {"GuildPub-Cartographers", "Cartographers' Pub"},
    {"GuildPub-Greeters", "Greeters' Pub"},
    {"GuildPub-Maintainers", "Maintainers' Pub"},
    {"GuildPub-Messengers", "Messengers' Pub"},
    {"GuildPub-Writers", "Writers' Pub"},
    {"Kadish", "Kadish Tolesa"},
    {"Kveer", "K'veer"},
    {"Laki", "Laki'ahn"},
    {"LiveBahroCaves", "Bahro Caves"},
    {"Neighborhood02", "Kirel"},
    {"PelletBahroCave", "Pellet Cave"},
    {"Personal", "Relto"},
    {"philRelto", "Phil's Relto"},
    {"Siralehn", "Noloben"},
    {"spyroom", "Spy Room"},
    {"Tahgira", "Taghira"},
    {"VeeTsah", "Veelay Tsahvahn"},
});

} // namespace

std::string titleOf(const std::string& age, format::GameTexts& texts) {
    const auto listed =
        std::ranges::find_if(kTitles, [&](const Title& title) { return equalsIgnoringCase(title.age, age); });
    std::string known(listed == kTitles.end() ? std::string_view(age) : listed->known);
    // Myst Online files some under the age's own name, and others under the known one without its spaces.
    std::string joined = known;
    std::erase(joined, ' ');
    for (const std::string& key : {age, joined}) {
        if (const std::string text = texts.localized("Global.AgeNames." + key).value_or(""); !trim(text).empty()) {
            return std::string(trim(text));
        }
    }
    return known;
}

bool isNoPlace(std::string_view age) {
    return startsWithIgnoringCase(age, "Global") ||
           std::ranges::any_of(std::array{"GUI", "CustomAvatars", "AvatarCustomization", "StartUp"},
                               [&](const char* name) { return equalsIgnoringCase(age, name); });
}

} // namespace ageview::viewer
