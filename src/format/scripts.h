#pragma once

#include "format/reader.h"

#include <variant>

namespace ageview::format {

/// plPythonFileMod: the name of a script, and what the artist has set for it.
struct Script {
    struct Parameter {
        std::uint32_t id = 0;
        std::variant<std::monostate, std::int32_t, float, bool, std::string, Key> value;
    };

    std::string name;
    std::vector<Parameter> parameters; ///< An id may be repeated, to form a list.

    /// The first parameter with this id and type, or null.
    template <class Value>
    [[nodiscard]] const Value* find(std::uint32_t id) const {
        for (const Parameter& parameter : parameters) {
            if (parameter.id == id && std::holds_alternative<Value>(parameter.value)) {
                return &std::get<Value>(parameter.value);
            }
        }
        return nullptr;
    }
};

Script readScript(Reader& in);

} // namespace ageview::format
