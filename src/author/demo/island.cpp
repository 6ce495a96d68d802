#include "author/demo/island.h"

#include "author/behaviour.h"
#include "author/demo/dusk.h"
#include "author/demo/layout.h"
#include "author/demo/patterns.h"
#include "author/demo/sounds.h"

namespace ageview::author::demo {

Island::Island()
    : Site("Demo", "Island", 100), masonry(material("Masonry", 512, pattern::masonry, 8)),
      paving(material("Paving", 512, pattern::paving, 10)), timber(material("Timber", 256, pattern::timber, 4)),
      copper(material("Copper", 256, pattern::copper, 8)) {}

void writeIsland(const fs::path& folder) {
    Island site;
    site.age.environment = {.yon = 5000, .clearColor = kHaze, .fog = {format::Fog::Kind::Exp, 0, 14'000, 1, kHaze}};

    Model land = groundModel();
    site.castShadow(land);
    for (const auto add : {addSky, addSea, addRocks, addTrees, addApproach, addSign, addObservatory, addDoor, addDesk,
                           addGallery, addLanterns, addBeacon}) {
        add(site);
    }
    addOrrery(site, addLift(site));
    addAmbience(site.page, site.page.object("Wind"), {.volume = 0.8F}, sound::rushing(13, 3, 260), sound::kRate);
    addAmbience(site.page, site.page.object("Surf", translation({vec2(stairsAt(0)) - vec2(12, 6), 0})),
                {.properties = format::Sound::Positional, .minDistance = 20, .maxDistance = 200, .volume = 0.7F},
                sound::rushing(11, 2, 1100), sound::kRate);
    const Baker baker = site.bake();
    addGround(site, std::move(land), baker);
    addGrass(site, baker);
    addObservatoryFloor(site, baker);

    site.page.spawnPoint("LinkInPointDefault", kJettyEnd + vec3(0.4F, 2, 0), glm::radians(6.0F));
    site.page.spawnPoint("LinkInPointTerrace", {-13.5F, -17.5F, kTerraceHeight}, glm::radians(66.0F));
    site.page.spawnPoint("LinkInPointOrrery", {3.5F, -11.5F, kFloorHeight}, glm::radians(23.0F));
    site.age.write(folder);
}

} // namespace ageview::author::demo
