// Age variables: the saved state by which the game's scripts choose what to show.
#pragma once

#include "format/state_descriptions.h"
#include "scene/ids.h"

namespace ageview::scene {

using format::StateDescriptions;

struct Variable {
    using Kind = format::StateVariable::Kind;

    std::string name;
    Kind kind = Kind::Boolean;
    std::optional<double> initial; ///< Nothing if no description declares it.
    bool used = false;             ///< By a script or an animation that we imitate.
};

/// One of the stock scripts that show or hide an object, its light and its collider.
struct ShowHideRule {
    ObjectId object;
    std::vector<SpanId> clusterSpans; ///< These go with it.
    VariableId variable;
    std::vector<int> values;
    bool showsIfListed = true;
    std::optional<int> ifMissing; ///< With nothing here, a missing variable leaves the object alone.

    [[nodiscard]] std::optional<bool> shows(std::optional<double> value) const;
};

} // namespace ageview::scene
