#include "scene/text/text_scripts.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ageview::scene {
namespace {

using Justify = Lettering::Justify;

/// The texts that xDynTextObj knows by name.
struct NamedSign {
    std::string_view name;
    const char* age;
    const char* element;
    const char* face;
    int points;
    int lineSpacing;
    Justify justify = Justify::Left;
    float blue = 0;
};

constexpr auto kNamedSigns = std::to_array<NamedSign>({
    {"nb01WelcomeToDni", "Neighborhood", "WelcomeToDni", "Sharper", 28, 5, Justify::Center},
    {"nb01EaselWelcome", "Neighborhood", "EaselWelcome", "Sharper", 28, 5, Justify::Center},
    {"nb01GoToGrsn", "Neighborhood", "GoToGahreesen", "Sharper", 22, 5, Justify::Center},
    {"nb01GrsnBook", "Neighborhood", "GahreesenBook", "Sharper", 22, 5, Justify::Center},
    {"grsnRetrieveKI", "Gahreesen", "RetrieveKI", "Sharper", 24, 10, Justify::Center},
    {"bcoWrinkledNote", "BaronCityOffice", "WrinkledNote", "Michelle", 24, 10},
    {"clftAtrusNote", "Cleft", "AtrusNote", "Atrus", 28, 0},
    {"WatsonLetter", "City", "WatsonLetter", "Courier", 10, 0},
    {"JCNote", "City", "JCNote", "Nick", 16, 5},
    {"islmNickNote", "City", "NickNote", "Nick", 18, 1, Justify::Left, 0.3F},
});

/// The journals that xJournalBookGUIPopup knows by name, apart from those that are `City.Journals.<name>`.
constexpr auto kNamedJournals = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Sharper", "BaronCityOffice.Journals.Sharper"},
    {"Sharper", "BaronCityOffice.Journals.SharperPart2"},
    {"SharperPart2", "BaronCityOffice.Journals.SharperPart2"},
    {"Yeesha", "Personal.Journals.Yeesha"},
    {"UruCredits", "Global.Journals.URUCredits"},
    {"GahreesenInfo", "Gahreesen.Journals.GahreesenInfo"},
    {"KI", "Gahreesen.Journals.KIJournal"},
    {"GrsnWallHelp", "Gahreesen.Journals.GahreesenWallHelp"},
    {"ShomatStory", "EderKemo.Journals.ShomatStory"},
    {"GZHelp", "GreatZero.Journals.GZHelp"},
    {"Poetry1", "Neighborhood.Journals.Poetry1"},
    {"KINexusFAQ", "Neighborhood.Journals.KINexusFAQ"},
    {"DrWatsonJournal", "Descent.Journals.DrWatsonJournal"},
    {"PhilJournal", "PhilRelto.Journals.PhilJournal"},
});

bool runs(const Script& script, std::string_view name) {
    return equalsIgnoringCase(script.stored->name, name);
}

int pixelsIn(const Script& script, ParameterId id, int otherwise = 0) {
    return static_cast<int>(std::clamp(script.number(id, otherwise), -1e4, 1e4));
}

std::string textIn(const Script& script, ParameterId id, const char* otherwise) {
    return script.text(id).empty() ? otherwise : script.text(id);
}

/// Four parameters in a row.
vec4 colorIn(const Script& script, ParameterId first, vec4 color) {
    for (int i = 0; i < 4; ++i) {
        color[i] = saturate(static_cast<float>(script.number(first + i, color[i])));
    }
    return color;
}

SignRequest localizedSign(const Script& script, Extent size) {
    const Extent corner(pixelsIn(script, 10), pixelsIn(script, 9));
    const std::string justify = script.text(14);
    return {{.size = size,
             .background = colorIn(script, 15, vec4(0)),
             .points = pixelsIn(script, 4, 12),
             .color = colorIn(script, 5, {0, 0, 0, 1}),
             .intoAlpha = script.flag(19),
             .corner = corner,
             .box = size - corner - Extent(pixelsIn(script, 12), pixelsIn(script, 11)),
             .lineSpacing = pixelsIn(script, 13),
             .justify = justify == "center"  ? Justify::Center
                        : justify == "right" ? Justify::Right
                                             : Justify::Left},
            script.text(2),
            textIn(script, 3, "Arial")};
}

SignRequest namedSign(const NamedSign& sign, Extent size) {
    return {{.size = size,
             .points = sign.points,
             .color = {0, 0, sign.blue, 1},
             .intoAlpha = true,
             .box = size,
             .lineSpacing = sign.lineSpacing,
             .justify = sign.justify},
            fmt::format("{}.TextObjects.{}", sign.age, sign.element),
            sign.face};
}

SignRequest lineOfText(const Script& script, Extent size) {
    return {{.size = size,
             .background = colorIn(script, 11, {0, 0, 0, 1}),
             .text = script.text(2),
             .points = pixelsIn(script, 6, 12),
             .color = colorIn(script, 7, vec4(1)),
             .corner = {pixelsIn(script, 3), pixelsIn(script, 4)}},
            "",
            textIn(script, 5, "Times New Roman")};
}

SignRequest easel(const Script& script, Extent size) {
    return {{.size = size,
             .points = pixelsIn(script, 6, 28),
             .color = colorIn(script, 7, {0, 0, 0, 1}),
             .intoAlpha = true,
             .box = size,
             .lineSpacing = pixelsIn(script, 15, 5),
             .justify = Justify::Center},
            "Neighborhood.Messages.Welcome",
            textIn(script, 5, "Sharper")};
}

} // namespace

std::optional<SignRequest> signOf(const Script& script, Extent size) {
    if (runs(script, "xDynTextObj")) {
        const auto* sign = std::ranges::find(kNamedSigns, script.text(2), &NamedSign::name);
        return sign == kNamedSigns.end() ? std::nullopt : std::optional(namedSign(*sign, size));
    }
    if (runs(script, "xDynTextLoc")) {
        return localizedSign(script, size);
    }
    if (runs(script, "xDynaTextBoy")) {
        return lineOfText(script, size);
    }
    return runs(script, "nb01Easel") ? std::optional(easel(script, size)) : std::nullopt;
}

std::vector<std::string> journalTextsOf(const Script& script) {
    if (runs(script, "xSimpleJournal")) {
        return {script.text(2)};
    }
    if (!runs(script, "xJournalBookGUIPopup")) {
        return {};
    }
    const std::string name = script.text(3);
    if (name.empty()) {
        return {textIn(script, 13, "Global.Journals.Empty")};
    }
    std::vector<std::string> paths;
    for (const auto& [known, path] : kNamedJournals) {
        if (known == name) {
            paths.emplace_back(path);
        }
    }
    if (paths.empty()) {
        paths.push_back(fmt::format("{}.Journals.{}", name.starts_with("Words") ? "GreatTreePub" : "City", name));
    }
    return paths;
}

std::string dialogPageOf(const Script& script) {
    return runs(script, "xDialogToggle") ? script.text(4) : "";
}

} // namespace ageview::scene
