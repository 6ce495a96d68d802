// The markers that Uru's KI knows.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plMaintainersMarkerModifier: its object is the origin of the KI's coordinates.
struct MaintainersMarker {
    std::uint32_t calibration = 0;
    Modifier modifier;
};

void layout(auto& ar, MaintainersMarker& marker) {
    layout(ar, marker.modifier);
    ar.choice("calibration", marker.calibration, "Broken Repaired Calibrated");
}

/// plGameMarkerModifier: its object is the model for the markers of marker games.
struct GameMarker {
    Key greenAnimation;
    Key redAnimation;
    Key openAnimation;
    Key bounceAnimation;
    std::uint16_t placeSound = 0;
    std::uint16_t hitSound = 0;
    Modifier modifier;
};

void layout(auto& ar, GameMarker& marker) {
    layout(ar, marker.modifier);
    ar.field("green_animation", marker.greenAnimation);
    ar.field("red_animation", marker.redAnimation);
    ar.field("open_animation", marker.openAnimation);
    ar.field("bounce_animation", marker.bounceAnimation);
    ar.field("place_sound", marker.placeSound);
    ar.field("hit_sound", marker.hitSound);
}

} // namespace ageview::format
