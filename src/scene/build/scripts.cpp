#include "format/scripts.h"

#include "base/text.h"
#include "scene/build/builder.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

using format::Script;

std::vector<int> integersIn(const std::string* text) {
    std::vector<int> values;
    for (const std::string_view word : split(text ? std::string_view(*text) : "", ", \t()")) {
        if (const std::optional<int> value = parseNumber<int>(word)) {
            values.push_back(*value);
        }
    }
    return values;
}

template <class Value>
Value parameterOr(const Script& script, std::uint32_t id, Value otherwise) {
    const Value* value = script.find<Value>(id);
    return value ? *value : otherwise;
}

std::vector<SpanId> clusterSpansOf(Builder& builder, const Item& item, const Script& script) {
    constexpr std::uint32_t kClustersParameter = 7;
    std::vector<SpanId> spans;
    for (const Script::Parameter& parameter : script.parameters) {
        const auto* key = parameter.id == kClustersParameter ? std::get_if<format::Key>(&parameter.value) : nullptr;
        const Id<Origin> group = key ? builder.id<Origin>(*key, item) : Id<Origin>();
        for (SpanId id{0}; group && builder.scene.spans.holds(id); ++id.index) {
            if (builder.scene.spans[id].drawable == group) {
                spans.push_back(id);
            }
        }
    }
    return spans;
}

/// A rule with no variable if this is not one of the stock scripts.
ShowHideRule ruleOf(Builder& builder, const Item& item, const Script& script) {
    const auto is = [&](std::string_view name) { return equalsIgnoringCase(script.name, name); };
    const auto variable = [&](Variable::Kind kind, std::string_view age = {}) {
        return variableFor(builder, parameterOr<std::string>(script, 1, ""), kind, age);
    };
    const std::vector<int> listed = integersIn(script.find<std::string>(2));
    if (const bool relto = is("psnlVaultSDLBoolShowHide"); relto || is("xAgeSDLBoolShowHide")) {
        return {.variable = variable(Variable::Kind::Boolean, relto ? "Personal" : ""),
                .values = {0},
                .showsIfListed = !parameterOr(script, 2, true),
                .ifMissing = parameterOr(script, 3, false)};
    }
    if (is("xAgeSDLIntShowHide")) {
        return {.variable = variable(Variable::Kind::Integer),
                .values = listed,
                .ifMissing = parameterOr<std::int32_t>(script, 3, 0)};
    }
    if (const bool hides = is("ercaSDLIntShowHide"); hides || is("xGlobalSDLRespShowHide")) {
        return {.variable = variable(Variable::Kind::Integer), .values = listed, .showsIfListed = !hides};
    }
    if (const auto* page = script.find<std::int32_t>(1); page && is("psnlYeeshaPageChanges")) {
        return {.clusterSpans = clusterSpansOf(builder, item, script),
                .variable =
                    variableFor(builder, fmt::format("YeeshaPage{}", *page), Variable::Kind::Integer, "Personal"),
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
    builder.forEachModifier<Script>([&](ObjectId id, const Item& item, const Script& script) {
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
