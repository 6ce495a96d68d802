// The parts of the demo age. Those that take a Baker come after the baking.
#pragma once

#include "author/demo/site.h"

namespace ageview::author::demo {

void addSky(Site& site);
void addSea(Site& site);
void addRocks(Site& site);
void addTrees(Site& site);
void addApproach(Site& site);
void addObservatory(Site& site);
void addOrrery(Site& site);
void addLanterns(Site& site);
void addBeacon(Site& site);
void addWind(Site& site);

Model groundModel();
void addGround(Site& site, Model model, const Baker& baker);
void addGrass(Site& site, const Baker& baker);
void addObservatoryFloor(Site& site, const Baker& baker);

} // namespace ageview::author::demo
