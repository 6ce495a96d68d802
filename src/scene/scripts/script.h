#pragma once

#include "format/records/scripts.h"
#include "scene/messages.h"

#include <map>

namespace ageview::scene {

struct StockScript;
using ParameterId = std::uint32_t;

/// A plPythonFileMod, with its keys and the names of its variables resolved.
struct Script {
    RecordId record;
    const format::Script* stored = nullptr;
    const StockScript* stock = nullptr; ///< Null unless we imitate it.
    std::vector<ObjectId> objects;      ///< Those that list it.
    std::multimap<ParameterId, RecordId> keys;
    std::multimap<ParameterId, VariableId> variables;

    // A parameter may be absent, and is then empty or `otherwise`.
    [[nodiscard]] std::string text(ParameterId id) const;
    /// Of an integer, a real or a boolean.
    [[nodiscard]] double number(ParameterId id, double otherwise = 0) const;
    [[nodiscard]] bool flag(ParameterId id, bool otherwise = false) const { return number(id, otherwise) != 0; }
    /// The numbers in a text such as "1, 3" or "(0,1)(2,0)".
    [[nodiscard]] std::vector<double> numbers(ParameterId id) const;
    [[nodiscard]] Receivers records(ParameterId id) const;
    [[nodiscard]] VariableId variable(ParameterId id) const;
};

} // namespace ageview::scene
