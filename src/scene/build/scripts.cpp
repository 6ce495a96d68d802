#include "format/records/scripts.h"

#include "base/text.h"
#include "scene/build/builder.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

using format::Script;

using ParameterKind = format::ScriptParameter::Kind;

/// Empty if there is no such parameter.
std::string textParameter(const Script& script, std::uint32_t id) {
    const format::ScriptParameter* parameter = script.find(id, ParameterKind::Text);
    return parameter ? parameter->text.substr(0, parameter->text.find('\0')) : "";
}

std::vector<int> integersIn(std::string_view text) {
    std::vector<int> values;
    for (const std::string_view word : split(text, ", \t()")) {
        if (const std::optional<int> value = parseNumber<int>(word)) {
            values.push_back(*value);
        }
    }
    return values;
}

bool flagParameter(const Script& script, std::uint32_t id, bool otherwise) {
    const format::ScriptParameter* parameter = script.find(id, ParameterKind::Boolean);
    return parameter ? parameter->integer != 0 : otherwise;
}

std::vector<SpanId> clusterSpansOf(Builder& builder, const RecordEntry& item, const Script& script) {
    constexpr std::uint32_t kClustersParameter = 7;
    std::vector<SpanId> spans;
    for (const format::ScriptParameter& parameter : script.parameters) {
        const Id<Origin> group =
            parameter.id == kClustersParameter ? builder.id<Origin>(parameter.key, item) : Id<Origin>();
        for (SpanId id{0}; group && builder.scene.spans.holds(id); ++id.index) {
            if (builder.scene.spans[id].drawable == group) {
                spans.push_back(id);
            }
        }
    }
    return spans;
}

/// A rule with no variable if this is not one of the stock scripts.
ShowHideRule ruleOf(Builder& builder, const RecordEntry& item, const Script& script) {
    const auto is = [&](std::string_view name) { return equalsIgnoringCase(script.name, name); };
    const auto variable = [&](Variable::Kind kind, std::string_view age = {}) {
        return variableFor(builder, textParameter(script, 1), kind, age);
    };
    const std::vector<int> listed = integersIn(textParameter(script, 2));
    if (const bool relto = is("psnlVaultSDLBoolShowHide"); relto || is("xAgeSDLBoolShowHide")) {
        return {.variable = variable(Variable::Kind::Boolean, relto ? "Personal" : ""),
                .values = {0},
                .showsIfListed = !flagParameter(script, 2, true),
                .ifMissing = flagParameter(script, 3, false)};
    }
    if (is("xAgeSDLIntShowHide")) {
        const format::ScriptParameter* ifMissing = script.find(3, ParameterKind::Integer);
        return {.variable = variable(Variable::Kind::Integer),
                .values = listed,
                .ifMissing = ifMissing ? ifMissing->integer : 0};
    }
    if (const bool hides = is("ercaSDLIntShowHide"); hides || is("xGlobalSDLRespShowHide")) {
        return {.variable = variable(Variable::Kind::Integer), .values = listed, .showsIfListed = !hides};
    }
    if (const auto* page = script.find(1, ParameterKind::Integer); page && is("psnlYeeshaPageChanges")) {
        return {.clusterSpans = clusterSpansOf(builder, item, script),
                .variable = variableFor(builder, fmt::format("YeeshaPage{}", page->integer), Variable::Kind::Integer,
                                        "Personal"),
                .values = listed,
                .ifMissing = 0};
    }
    return {};
}

bool isNumber(const format::StateVariable& variable) {
    return variable.kind != Variable::Kind::Nested && variable.kind != Variable::Kind::Other;
}

VariableId addVariable(Builder& builder, Variable variable) {
    const auto [entry, added] = builder.variables.try_emplace(lowercase(variable.name));
    if (added) {
        entry->second = builder.scene.variables.add(std::move(variable));
    }
    return entry->second;
}

} // namespace

VariableId variableFor(Builder& builder, std::string name, Variable::Kind likelyKind, std::string_view age) {
    std::erase(name, ' ');
    if (name.empty()) {
        return {};
    }
    Variable variable{toUtf8(name), likelyKind};
    if (const format::StateVariable* declared = builder.states.variable(age.empty() ? builder.scene.name : age, name);
        declared && isNumber(*declared)) {
        variable.kind = declared->kind;
        variable.initial = declared->initial;
    } else if (likelyKind == Variable::Kind::Real && containsIgnoringCase(name, "TimeOfDay")) {
        variable.kind = Variable::Kind::TimeOfDay;
    }
    const VariableId id = addVariable(builder, std::move(variable));
    builder.scene.variables[id].used = true;
    return id;
}

void buildScripts(Builder& builder) {
    builder.forEachModifier<Script>([&](ObjectId id, const RecordEntry& item, const Script& script) {
        if (ShowHideRule rule = ruleOf(builder, item, script); rule.variable) {
            rule.object = id;
            builder.scene.showHideRules.push_back(std::move(rule));
        }
    });
    if (const format::StateDescription* own = builder.states.find(builder.scene.name)) {
        for (const format::StateVariable& variable : own->variables) {
            if (isNumber(variable)) {
                addVariable(builder, {variable.name, variable.kind, variable.initial});
            }
        }
    }
}

} // namespace ageview::scene
