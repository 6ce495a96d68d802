// Age variables: the saved state by which the game's scripts choose what to show.
#pragma once

#include "base/files.h"
#include "base/problem.h"
#include "format/sdl_file.h"
#include "scene/ids.h"

#include <map>

namespace ageview::scene {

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

/// The newest version of each description in a game's SDL folder.
class StateDescriptions {
public:
    /// Reads the folder beside `datFolder`. Only a fault in the file of this age is a problem.
    static StateDescriptions read(const fs::path& datFolder, std::string_view age, Problems& problems);

    void add(std::vector<format::StateDescription> descriptions);
    [[nodiscard]] const format::StateDescription* find(std::string_view name) const;
    /// A variable of that age by its name, or by a dotted path through nested descriptions.
    [[nodiscard]] const format::StateVariable* variable(std::string_view age, std::string_view path) const;

private:
    [[nodiscard]] const format::StateVariable* follow(std::string_view description,
                                                      std::span<const std::string_view> path) const;

    std::map<std::string, format::StateDescription> byName_;
};

} // namespace ageview::scene
