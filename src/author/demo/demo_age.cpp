#include "author/demo/demo_age.h"

#include "author/demo/dusk.h"
#include "author/demo/layout.h"
#include "author/demo/parts.h"

namespace ageview::author {

void writeDemoAge(const fs::path& root) {
    using namespace demo;
    Site site("Demo");
    site.age.environment = {.yon = 5000, .clearColor = kHaze, .fog = {format::Fog::Kind::Exp, 0, 14'000, 1, kHaze}};

    Model land = groundModel();
    site.castShadow(land);
    for (const auto add : {addSky, addSea, addRocks, addTrees, addApproach, addObservatory, addOrrery, addLanterns,
                           addBeacon, addWind}) {
        add(site);
    }
    const Baker baker = site.bake();
    addGround(site, std::move(land), baker);
    addGrass(site, baker);
    addObservatoryFloor(site, baker);

    site.page.spawnPoint("LinkInPointDefault", kJettyEnd + vec3(0.4F, 2, 0), glm::radians(6.0F));
    site.page.spawnPoint("LinkInPointTerrace", {-13.5F, -17.5F, kTerraceHeight}, glm::radians(66.0F));
    site.page.spawnPoint("LinkInPointOrrery", {3.5F, -11.5F, kFloorHeight}, glm::radians(23.0F));
    site.age.write(root / "dat");
}

} // namespace ageview::author
