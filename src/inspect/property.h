#pragma once

#include "inspect/subject.h"

#include <nlohmann/json_fwd.hpp>

namespace ageview::inspect {

struct Color {
    vec3 rgb;
    std::optional<float> alpha;
};

/// Flags, by name.
using Names = std::vector<std::string>;

/// Stands for another record, whose own properties may follow as children.
struct Reference {
    std::string type;
    std::string name;
    Subject subject; ///< Nothing if the record cannot be found.
};

struct Group {};
struct List {};

/// One line of a description, which the inspector shows, copies as text and dumps as JSON.
struct Property {
    std::string label;
    std::variant<Group, List, std::string, bool, double, vec3, Color, Names, Reference> value;
    std::vector<Property> children;
    bool folded = false;    ///< Detail, which the inspector shows only when asked.
    bool prominent = false; ///< A sentence that the inspector shows by itself.
    bool minor = false;     ///< A brief description leaves it out.
    const char* unit = "";  ///< Of a number or a vector. Only the inspector shows it.

    template <class Value>
    Property& add(std::string childLabel, Value childValue) {
        Property& child = children.emplace_back(Property{std::move(childLabel)});
        if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>) {
            child.value = static_cast<double>(childValue);
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            child.value = std::string(childValue);
        } else {
            child.value = std::move(childValue);
        }
        return child;
    }
};

/// The value alone, on one line.
std::string valueText(const Property& property);

/// The same for the inspector: with its unit, and no more digits than a person reads.
std::string roundedText(const Property& property);

/// The whole tree, indented.
std::string toText(const Property& property);

/// Labels become snake_case keys, and references have "class" and "name".
nlohmann::ordered_json toJson(const Property& property);

} // namespace ageview::inspect
