#pragma once

#include "scene/ids.h"

#include <map>
#include <set>

namespace ageview::scene {

/// What the user has changed about a scene. The default changes nothing.
struct Staging {
    std::set<SpanId> hidden;
    std::set<SpanId> isolated;    ///< If there are any, nothing else is drawn.
    std::map<ObjectId, bool> sky; ///< Overrules the guess.

    bool operator==(const Staging&) const = default;
};

} // namespace ageview::scene
