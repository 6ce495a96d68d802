#pragma once

#include "base/bytes.h"
#include "base/geometry.h"

namespace ageview::format {

/// A stop of Myst V's point-and-click travel.
struct TravelPoint {
    static constexpr float kHeight = 3; ///< Above the floor, in feet.

    vec3 position{0};
    std::vector<std::uint32_t> neighbours; ///< Indices of other points.
};

/// The points of a .node file, which may be gzipped and encrypted. Throws Error.
std::vector<TravelPoint> parseNodeFile(ByteView file);

} // namespace ageview::format
