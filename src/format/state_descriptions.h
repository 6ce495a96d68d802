#pragma once

#include "format/sdl_file.h"

#include <map>
#include <span>

namespace ageview::format {

/// The newest version of each description that it is given.
class StateDescriptions {
public:
    void add(std::vector<StateDescription> descriptions);
    [[nodiscard]] const StateDescription* find(std::string_view name) const;
    /// A variable of that age by its name, or by a dotted path through nested descriptions.
    [[nodiscard]] const StateVariable* variable(std::string_view age, std::string_view path) const;

private:
    struct Indexed {
        StateDescription description;
        std::map<std::string, std::size_t> variables; ///< By their names in lower case.
    };

    [[nodiscard]] const StateVariable* follow(std::string_view description,
                                              std::span<const std::string_view> path) const;

    std::map<std::string, Indexed> byName_;
};

} // namespace ageview::format
