#include "base/text.h"
#include "scene/build/builder.h"
#include "scene/build/messages.h"
#include "scene/scripts/stock_scripts.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

std::vector<VariableId> variablesNamedBy(Builder& builder, const Script& script, const VariableParameter& parameter) {
    if (parameter.id == kTimeOfDay) {
        return {timeOfDayFor(builder)};
    }
    const std::string names = parameter.fixedNames
                                  ? fmt::format(fmt::runtime(parameter.fixedNames), script.number(parameter.id))
                                  : script.text(parameter.id);
    std::vector<VariableId> ids;
    for (const std::string_view name : split(names, ",")) {
        if (const VariableId id = variableFor(builder, std::string(name), parameter.kind, parameter.age)) {
            ids.push_back(id);
        }
    }
    return ids;
}

void bindVariables(Builder& builder, ScriptId id) {
    Script& script = builder.scene.wiring.scripts[id];
    for (const VariableParameter& parameter : script.stock->variables) {
        const double fallback = parameter.defaultId != 0 ? script.number(parameter.defaultId) : parameter.fallback;
        for (const VariableId variable : variablesNamedBy(builder, script, parameter)) {
            script.variables.emplace(parameter.id, variable);
            if (script.stock->change) {
                builder.scene.wiring.listeners.emplace(variable, id);
            }
            if (Variable& named = builder.scene.variables[variable]; fallback != 0 && !named.fallback) {
                named.fallback = fallback;
            }
        }
    }
}

/// Triggers that are found by name do not list the script, so it joins their receivers here.
void bindNamedParts(Builder& builder, Script& script) {
    Wiring& wiring = builder.scene.wiring;
    const auto bind = [&](ParameterId parameter, auto& candidates, const auto& join) {
        const std::string part = parameter != 0 ? script.text(parameter) : "";
        for (auto next = candidates.begin(); !part.empty() && next != candidates.end(); ++next) {
            if (containsIgnoringCase(builder.scene.originOf(next->record).name, part) &&
                builder.afford(kBytesOfConnection, builder.catalog[script.record], "a connection of this script")) {
                script.keys.emplace(parameter, next->record);
                join(*next);
            }
        }
    };
    bind(script.stock->namedResponder, wiring.responders, [](Responder&) {});
    bind(script.stock->namedActivator, wiring.triggers,
         [&](Trigger& trigger) { trigger.receivers.push_back(script.record); });
}

ScriptId addScript(Builder& builder, const RecordEntry& item, const format::Script& stored) {
    Script script{item.record, &stored, findStockScript(stored.name)};
    for (const format::ScriptParameter& parameter : stored.parameters) {
        if (const RecordId record = addressOf(builder, parameter.key, item)) {
            script.keys.emplace(parameter.id, record);
        }
    }
    if (script.stock) {
        bindNamedParts(builder, script);
    }
    const ScriptId id = builder.scene.wiring.scripts.add(std::move(script));
    if (builder.scene.wiring.scripts[id].stock) {
        bindVariables(builder, id);
    }
    return id;
}

} // namespace

void buildScripts(Builder& builder) {
    Wiring& wiring = builder.scene.wiring;
    builder.forEachModifier<format::Script>([&](ObjectId object, RecordEntry& item, const format::Script& stored) {
        if (!item.id<Script>()) {
            item.built = addScript(builder, item, stored);
            wiring.receivers[item.record] = item.id<Script>();
        }
        wiring.scripts[item.id<Script>()].objects.push_back(object);
    });
}

} // namespace ageview::scene
