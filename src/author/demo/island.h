// The first age of the demo, and its parts. Those that take a Baker come after the baking.
#pragma once

#include "author/demo/site.h"

namespace ageview::author::demo {

struct Island : Site {
    Island();

    Key masonry;
    Key paving;
    Key timber;
    Key copper;
};

void addSky(Island& site);
void addSea(Island& site);
void addRocks(Island& site);
void addTrees(Island& site);
void addApproach(Island& site);
void addSign(Island& site);
void addObservatory(Island& site);
void addDoor(Island& site);
void addDesk(Island& site);
void addGallery(Island& site);
void addLanterns(Island& site);
void addBeacon(Island& site);
/// Returns the logic modifiers of its handles, which do nothing until they are enabled.
Keys addLift(Island& site);
/// Its lever also enables and disables `driven`.
void addOrrery(Island& site, const Keys& driven);

Model groundModel();
void addGround(Island& site, Model model, const Baker& baker);
void addGrass(Island& site, const Baker& baker);
void addObservatoryFloor(Island& site, const Baker& baker);

void writeIsland(const fs::path& folder);

} // namespace ageview::author::demo
