#pragma once

#include "scene/ids.h"

#include <map>
#include <set>

namespace ageview::scene {

/// An animation that the user has started, or holds still.
struct Playback {
    double startSeconds = 0;
    float from = 0; ///< The animation's own time then.
    float speed = 1;

    bool operator==(const Playback&) const = default;
};

/// What the user has changed about a scene. The default changes nothing.
struct Staging {
    std::set<SpanId> hidden;
    std::set<SpanId> isolated;    ///< If there are any, nothing else is drawn.
    std::map<ObjectId, bool> sky; ///< Overrules the guess.
    std::map<VariableId, double> variables;
    std::map<AnimationId, Playback> played;

    bool operator==(const Staging&) const = default;
};

} // namespace ageview::scene
