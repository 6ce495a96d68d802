#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plAvLadderMod: its object is the region at one end of a ladder.
struct LadderEnd {
    enum class Kind : std::uint32_t { Big, FourFeet, TwoFeet };

    Kind kind = Kind::Big;
    std::uint32_t loops = 0; ///< Of the climbing animation.
    Bool leadsUp = true;
    Bool enabled = true;
    vec3 facing{0, 1, 0}; ///< From the region to the ladder.
    Modifier modifier;
};

void layout(auto& ar, LadderEnd& end) {
    layout(ar, end.modifier);
    ar.choice("kind", end.kind, "Big FourFeet TwoFeet");
    ar.field("loops", end.loops);
    ar.field("leads_up", end.leadsUp);
    ar.field("enabled", end.enabled);
    ar.field("facing", end.facing);
}

/// plLadderModifier: a whole ladder of Myst V.
struct Ladder {
    Key topExit; ///< The objects where a climber steps off.
    Key bottomExit;
    Key topPosition; ///< Where the climb itself starts and ends.
    Key bottomPosition;
    Key topLogic;
    Key bottomLogic;
    Key mainLogic;
    Modifier modifier;
};

void layout(auto& ar, Ladder& ladder) {
    layout(ar, ladder.modifier);
    ar.field("top_logic", ladder.topLogic);
    ar.field("bottom_logic", ladder.bottomLogic);
    ar.field("main_logic", ladder.mainLogic);
    ar.field("top_exit", ladder.topExit);
    ar.field("bottom_exit", ladder.bottomExit);
    ar.field("top_position", ladder.topPosition);
    ar.field("bottom_position", ladder.bottomPosition);
}

} // namespace ageview::format
