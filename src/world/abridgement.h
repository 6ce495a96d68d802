// A visit is mostly steering, at up to an event for each step. What is stored or typed needs only its outcome.
#pragma once

#include "world/timeline.h"

namespace ageview::world {

template <class... Kinds>
bool isAnyOf(const Event& event) {
    return (std::holds_alternative<Kinds>(event.action) || ...);
}

struct Abridgement {
    std::vector<Event> events;
    bool exact = true; ///< False if the mechanisms end up a little otherwise.
};

/// Few and plain events that, after an arrival at the usual link-in point, leave the age as the timeline has it now.
/// Where the visitor stands is not part of that. The timeline must have been made with this arrival and history.
Abridgement abridge(const Scene& scene, const Timeline& timeline, const Arrival& arrival, const History& history);

/// The same as `--do` would say it, without what only the pointer adds.
Action plainForm(Action action);

} // namespace ageview::world
