#include "scene/first_visit.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace ageview::scene {
namespace {

/// Pages that an age's script loads: always, or while a variable is from `least` to `most`.
struct ScriptedPages {
    std::string_view age;
    std::string_view pages;
    std::string_view variable = {};
    double initial = 0;
    double least = 0;
    double most = 0;
};

// From the scripts of Myst Online in H-uru/Plasma. Kveer's row is for Myst V, and is inferred from its page names.
constexpr auto kScripts = std::to_array<ScriptedPages>({
    {"Ahnonay", "ahnySphere01 MaintRoom01 Sphere01BuildingInterior", "ahnyCurrentSphere", 1, 1, 1},
    {"Ahnonay", "ahnySphere02 MaintRoom02", "ahnyCurrentSphere", 1, 2, 2},
    {"Ahnonay", "ahnySphere03 MaintRoom03", "ahnyCurrentSphere", 1, 3, 3},
    {"Ahnonay", "ahnySphere04 MaintRoom04 Vortex Hub EngineerHut", "ahnyCurrentSphere", 1, 4, 4},
    {"city", "canyon cavetjunction courtyard ferry greatstair guildhall harbor HarborReflect KahloPub kahlopubtunnel "
             "library LibraryInterior MuseumInteriorPage palace libraryDoors museumDoor islmGreatZeroState"},
    {"city", "islmDRCStageState01", "islmDRCStageState", 1, 1, 2},
    {"city", "islmDRCStageState02", "islmDRCStageState", 1, 2, 2},
    {"Cleft", "Desert clftJCsDesert clftJCsChasm clftZandiVis clftYeeshaBookVis"},
    {"Garrison", "grsnExterior grsnElevator grsnVeranda grsnVerandaExterior grsnWellOccluders "
                 "grsnWellSecondFloorGearRoom grsnPrison grsnPrisonTunnels grsnObsRoom01Imager grsnObsRoom02Imager "
                 "grsnTeamRoom01 grsnTeamRoom02 grsnTrainingCenterHalls grsnTrainingCenterMudRooms "
                 "grsnTrainingCntrLinkRm TrnCtrControlRoom01 TrnCtrControlRoom02 trainingCenterObservationRooms "
                 "NexusBlackRoom NexusWhiteRoom WallRoom grsnWallRoomClimbingPhys"},
    {"Kveer", "GreatRm kverGreatRm Prison kverPrison"},
    {"LiveBahroCaves", "BlueSpiralCave"},
    {"Minkata", "minkExteriorDay", "minkIsDayTime", 1, 1, 1},
    {"Minkata", "minkExteriorNight", "minkIsDayTime", 1, 0, 0},
    {"Neighborhood", "nb01Ayhoheek5Man1Dead", "nb01Ayhoheek5Man1State", 0, 1, 1},
    {"Neighborhood", "nb01Ayhoheek5Man1State", "nb01Ayhoheek5Man1State", 0, 2, 2},
    {"Neighborhood", "nb01LinkBookGarrisonVis", "nb01LinkBookGarrisonVis", 1, 1, 1},
});

const ScriptedPages* scriptOfPage(std::string_view age, const format::PageFile& page) {
    const auto found = std::ranges::find_if(kScripts, [&](const ScriptedPages& script) {
        return equalsIgnoringCase(script.age, age) &&
               std::ranges::any_of(split(script.pages, " "),
                                   [&](std::string_view name) { return equalsIgnoringCase(name, page.name); });
    });
    return found == kScripts.end() ? nullptr : &*found;
}

bool followsItsOwnName(const format::PageFile& page) {
    return (page.flags & format::ListedPage::kLoadedIfVariable) != 0;
}

} // namespace

std::string variableOfPage(std::string_view age, const format::PageFile& page) {
    const ScriptedPages* script = scriptOfPage(age, page);
    return script ? std::string(script->variable) : followsItsOwnName(page) ? page.name : "";
}

bool loadedOnVisit(std::string_view age, const format::PageFile& page, std::optional<double> value) {
    if (const ScriptedPages* script = scriptOfPage(age, page)) {
        const double number = value.value_or(script->initial);
        return script->variable.empty() || (number >= script->least && number <= script->most);
    }
    return page.role != format::PageFile::Role::Unlisted && (page.flags & format::ListedPage::kLoadedByScript) == 0 &&
           (!followsItsOwnName(page) || value.value_or(0) != 0);
}

bool loadedOnFirstVisit(std::string_view age, const format::PageFile& page) {
    return loadedOnVisit(age, page, scriptOfPage(age, page) ? std::nullopt : std::optional(1.0));
}

} // namespace ageview::scene
