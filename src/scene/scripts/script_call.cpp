#include "scene/scripts/script_call.h"

#include "scene/scene.h"

#include <algorithm>

namespace ageview::scene {

bool ScriptCall::from(ParameterId activator) const {
    return std::ranges::count(script.records(activator), sender) > 0;
}

bool ScriptCall::changed(ParameterId variable) const {
    return change.variable && change.variable == script.variable(variable);
}

std::optional<double> ScriptCall::find(ParameterId variable) const {
    const VariableId id = script.variable(variable);
    return id ? values[id] : std::nullopt;
}

std::vector<double> ScriptCall::valuesOf(ParameterId variables) const {
    std::vector<double> found;
    for (auto [next, end] = script.variables.equal_range(variables); next != end; ++next) {
        found.push_back(values[next->second].value_or(0));
    }
    return found;
}

bool ScriptCall::lists(ParameterId list, double number) const {
    return std::ranges::count(script.numbers(list), number) > 0;
}

void ScriptCall::set(ParameterId variable, double to, std::string hint) {
    if (const VariableId id = script.variable(variable)) {
        effects.emplace_back(effect::SetVariable{id, to, std::move(hint)});
    }
}

void ScriptCall::run(ParameterId responders, bool fastForward, std::optional<int> state) {
    send(responders, responderNotify(fastForward, state));
}

void ScriptCall::enable(ParameterId activators, bool enabled) {
    send(activators, Enable{enabled});
}

void ScriptCall::makeSolid(ParameterId excludeRegions, bool solid) {
    send(excludeRegions, ExcludeCommand{solid});
}

void ScriptCall::showOwnObjects(bool shown) {
    for (const ObjectId object : script.objects) {
        effects.emplace_back(effect::Show{object, shown});
    }
}

void ScriptCall::show(ParameterId objects, bool shown, bool withCollider) {
    for (const RecordId record : script.records(objects)) {
        if (const ObjectId object = scene.wiring.idAt<Object>(record)) {
            effects.emplace_back(effect::Show{object, shown, withCollider});
        }
    }
}

void ScriptCall::send(ParameterId receivers, const Body& body) {
    for (const RecordId receiver : script.records(receivers)) {
        effects.emplace_back(effect::Send{receiver, body});
    }
}

Notify responderNotify(bool fastForward, std::optional<int> state) {
    return {.kind = fastForward ? Notify::Kind::FastForward : Notify::Kind::Activator, .responderState = state};
}

} // namespace ageview::scene
