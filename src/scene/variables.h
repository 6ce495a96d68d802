// Age variables: the saved state by which the game's scripts choose what to show.
#pragma once

#include "format/state_descriptions.h"
#include "scene/ids.h"

#include <map>
#include <optional>

namespace ageview::scene {

using format::StateDescriptions;

struct Variable {
    using Kind = format::StateVariable::Kind;

    std::string name;
    Kind kind = Kind::Boolean;
    std::optional<double> initial;  ///< Nothing if no description declares it.
    std::optional<double> fallback; ///< What a script that we imitate then makes it.
    bool used = false;              ///< By such a script, an animation or the choice of pages.
};

/// Nothing stands for a variable that is missing, and that nothing has set.
using VariableValues = Table<std::optional<double>, Variable>;

/// Names match in any case.
using NamedValues = std::map<std::string, double>;

} // namespace ageview::scene
