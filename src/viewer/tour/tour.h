#pragma once

#include "viewer/bookmark.h"

namespace ageview::viewer {

constexpr double kLeastTourSeconds = 0.1;
constexpr double kMostTourSeconds = 3600;

/// A flight through some views of one age. It begins in the moment of the first, and whatever had been operated in a
/// later one is operated on the way there.
struct Tour {
    Bookmarks stops;
    double seconds = 20;

    [[nodiscard]] Moment start() const { return stops.empty() ? Moment() : stops.front().moment.value_or(Moment()); }
    /// For each stop, the events of its moment that no earlier stop has had.
    [[nodiscard]] std::vector<std::vector<world::Event>> newEvents() const;

    bool operator==(const Tour&) const = default;
};

} // namespace ageview::viewer
