#include "format/state_descriptions.h"

#include "base/text.h"

namespace ageview::format {

void StateDescriptions::add(std::vector<StateDescription> descriptions) {
    for (StateDescription& description : descriptions) {
        if (Indexed& kept = byName_[lowercase(description.name)]; description.version >= kept.description.version) {
            kept = {std::move(description)};
            for (std::size_t i = 0; i < kept.description.variables.size(); ++i) {
                kept.variables.try_emplace(lowercase(kept.description.variables[i].name), i);
            }
        }
    }
}

const StateDescription* StateDescriptions::find(std::string_view name) const {
    const auto found = byName_.find(lowercase(name));
    return found == byName_.end() ? nullptr : &found->second.description;
}

const StateVariable* StateDescriptions::follow(std::string_view description,
                                               std::span<const std::string_view> path) const {
    const StateVariable* variable = nullptr;
    for (const std::string_view part : path) {
        const auto within = byName_.find(lowercase(variable ? variable->nested : description));
        if (within == byName_.end()) {
            return nullptr;
        }
        const auto found = within->second.variables.find(lowercase(part));
        if (found == within->second.variables.end()) {
            return nullptr;
        }
        variable = &within->second.description.variables[found->second];
    }
    return variable;
}

const StateVariable* StateDescriptions::variable(std::string_view age, std::string_view path) const {
    const std::vector<std::string_view> list = split(path, ".");
    const std::span<const std::string_view> parts(list);
    // Any part of a path may name a description, and the longer the rest that fits the better.
    for (std::size_t first = 0; first < parts.size(); ++first) {
        const StateVariable* found = follow(age, parts.subspan(first));
        if (found = found ? found : follow(parts[first], parts.subspan(first + 1)); found) {
            return found;
        }
    }
    return nullptr;
}

} // namespace ageview::format
