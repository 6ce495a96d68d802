#pragma once

#include "world/names.h"

#include <map>
#include <set>

namespace ageview::world {

/// What the user has changed about the picture. It never changes what happens in the age.
struct Overrides {
    std::set<SpanId> hidden;
    std::set<SpanId> isolated;    ///< If there are any, nothing else is drawn.
    std::map<ObjectId, bool> sky; ///< Overrules the guess.
    std::set<LightId> lightsOff;
    LightId onlyLight; ///< If there is one, it shines and no other does.

    bool operator==(const Overrides&) const = default;
};

} // namespace ageview::world
