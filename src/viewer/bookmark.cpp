#include "viewer/bookmark.h"

#include "scene/exits.h"
#include "viewer/journey.h"
#include "world/abridgement.h"

namespace ageview::viewer {

Bookmark bookmarkOf(const Document& document, const plan::Camera& camera) {
    const world::Abridgement past =
        abridge(document.scene, document.timeline, document.arrival, document.story.history);
    return {document.scene.name, "", camera, spelledAlike(document.scene.path),
            Moment{world::History(past.events), document.story.seconds, document.arrival.variables,
                   document.loadOptions.pages, document.loadOptions.allPages, document.vantageInAge().movement}};
}

bool canReach(const Document& document, const Moment& moment) {
    return moment.variables == document.arrival.variables && moment.pages == document.loadOptions.pages &&
           moment.allPages == document.loadOptions.allPages &&
           arrivalSpawnPoint(document.scene, document.arrival.spawn) == arrivalSpawnPoint(document.scene);
}

} // namespace ageview::viewer
