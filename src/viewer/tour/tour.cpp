#include "viewer/tour/tour.h"

#include "world/abridgement.h"

namespace ageview::viewer {

std::vector<std::vector<world::Event>> Tour::newEvents() const {
    // Times are not compared, so that a door that was opened in each of two visits is not shut again between them.
    std::vector<std::vector<world::Event>> events;
    std::vector<world::Action> known;
    for (const Bookmark& stop : stops) {
        std::vector<world::Action> unmatched = known;
        events.emplace_back();
        for (const world::Event& event : stop.moment.value_or(Moment()).history.eventsUpTo()) {
            const world::Action plain = world::plainForm(event.action);
            if (const auto found = std::ranges::find(unmatched, plain); found != unmatched.end()) {
                unmatched.erase(found);
            } else {
                known.push_back(plain);
                events.back().push_back(event);
            }
        }
    }
    return events;
}

} // namespace ageview::viewer
