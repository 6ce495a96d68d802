#include "scene/scripts/script.h"

#include "base/text.h"

namespace ageview::scene {
namespace {

using ParameterKind = format::ScriptParameter::Kind;

} // namespace

std::string Script::text(ParameterId id) const {
    const format::ScriptParameter* parameter = stored->find(id, ParameterKind::Text);
    return parameter ? toUtf8UpToNul(parameter->text) : "";
}

double Script::number(ParameterId id, double otherwise) const {
    for (const ParameterKind kind : {ParameterKind::Integer, ParameterKind::Boolean}) {
        if (const format::ScriptParameter* parameter = stored->find(id, kind)) {
            return parameter->integer;
        }
    }
    const format::ScriptParameter* real = stored->find(id, ParameterKind::Real);
    return real ? real->real : otherwise;
}

std::vector<double> Script::numbers(ParameterId id) const {
    const std::string list = text(id);
    std::vector<double> values;
    for (const std::string_view word : split(list, ", \t()")) {
        if (const std::optional<double> value = parseNumber<double>(word)) {
            values.push_back(std::clamp(*value, -1e9, 1e9));
        }
    }
    return values;
}

Receivers Script::records(ParameterId id) const {
    Receivers found;
    for (auto [next, end] = keys.equal_range(id); next != end; ++next) {
        found.push_back(next->second);
    }
    return found;
}

VariableId Script::variable(ParameterId id) const {
    const auto [first, end] = variables.equal_range(id);
    return first == end ? VariableId() : first->second;
}

} // namespace ageview::scene
