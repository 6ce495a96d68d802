#include "scene/first_visit.h"

#include "base/text.h"

#include <algorithm>

namespace ageview::scene {
namespace {

struct ScriptedPages {
    std::string_view age;
    std::string_view loaded;
    std::string_view unloaded = {};
};

// From the scripts of Myst Online in H-uru/Plasma. Kveer's row is for Myst V, and is inferred from its page names.
constexpr std::array<ScriptedPages, 8> kScripts{{
    {"Ahnonay", "ahnySphere01 MaintRoom01 Sphere01BuildingInterior"},
    {"city", "canyon cavetjunction courtyard ferry greatstair guildhall harbor HarborReflect KahloPub kahlopubtunnel "
             "library LibraryInterior MuseumInteriorPage palace libraryDoors museumDoor islmGreatZeroState "
             "islmDRCStageState01"},
    {"Cleft", "Desert clftJCsDesert clftJCsChasm clftZandiVis clftYeeshaBookVis"},
    {"Garrison", "grsnExterior grsnElevator grsnVeranda grsnVerandaExterior grsnWellOccluders "
                 "grsnWellSecondFloorGearRoom grsnPrison grsnPrisonTunnels grsnObsRoom01Imager grsnObsRoom02Imager "
                 "grsnTeamRoom01 grsnTeamRoom02 grsnTrainingCenterHalls grsnTrainingCenterMudRooms "
                 "grsnTrainingCntrLinkRm TrnCtrControlRoom01 TrnCtrControlRoom02 trainingCenterObservationRooms "
                 "NexusBlackRoom NexusWhiteRoom WallRoom grsnWallRoomClimbingPhys"},
    {"Kveer", "GreatRm kverGreatRm Prison kverPrison"},
    {"LiveBahroCaves", "BlueSpiralCave"},
    {"Minkata", "minkExteriorDay"},
    {"Neighborhood", "", "nb01Ayhoheek5Man1State"},
}};

bool lists(std::string_view names, std::string_view name) {
    return std::ranges::any_of(split(names, " "),
                               [&](std::string_view each) { return equalsIgnoringCase(each, name); });
}

} // namespace

bool loadedOnFirstVisit(std::string_view age, const format::PageFile& page) {
    for (const ScriptedPages& script : kScripts) {
        if (equalsIgnoringCase(script.age, age) &&
            (lists(script.loaded, page.name) || lists(script.unloaded, page.name))) {
            return lists(script.loaded, page.name);
        }
    }
    return page.role != format::PageFile::Role::Unlisted && (page.flags & format::ListedPage::kLoadedByScript) == 0;
}

} // namespace ageview::scene
