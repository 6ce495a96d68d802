#include "base/text.h"
#include "scene/build/builder.h"
#include "scene/first_visit.h"

namespace ageview::scene {
namespace {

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

/// A neighbourhood's default is a retired book, which nb01EmgrPhase0 replaces before anyone sees it.
void chooseEderBook(Builder& builder) {
    const auto book = builder.variables.find("nb01linkbookedertoggle");
    if (book == builder.variables.end() || builder.scene.variables[book->second].initial != 1) {
        return;
    }
    builder.scene.variables[book->second].initial = 2;
    if (const auto glass = builder.variables.find("nb01stainedglasseders"); glass != builder.variables.end()) {
        builder.scene.variables[glass->second].initial = 1;
    }
}

} // namespace

VariableId variableFor(Builder& builder, std::string name, Variable::Kind likelyKind, std::string_view age) {
    std::erase(name, ' ');
    if (name.empty()) {
        return {};
    }
    age = age.empty() ? builder.scene.name : age;
    Variable variable{toUtf8(name), likelyKind};
    if (const format::StateVariable* declared = builder.states.variable(age, name); declared && isNumber(*declared)) {
        variable.kind = declared->kind;
        variable.initial = declared->initial;
    } else if (likelyKind == Variable::Kind::Real && containsIgnoringCase(name, "TimeOfDay")) {
        variable.kind = Variable::Kind::TimeOfDay;
    } else if (const format::StateDescription* description = builder.states.find(age);
               description && description->omitsZeros) {
        variable.initial = 0;
    }
    const VariableId id = addVariable(builder, std::move(variable));
    builder.scene.variables[id].used = true;
    return id;
}

VariableId timeOfDayFor(Builder& builder) {
    const auto nameAmong = [](const auto& variables) {
        const auto found = std::find_if(variables.begin(), variables.end(),
                                        [](const auto& each) { return each.kind == Variable::Kind::TimeOfDay; });
        return found == variables.end() ? "" : found->name;
    };
    const format::StateDescription* own = builder.states.find(builder.scene.name);
    std::string name = nameAmong(builder.scene.variables);
    name = name.empty() && own ? nameAmong(own->variables) : name;
    return variableFor(builder, name.empty() ? "TimeOfDay" : name, Variable::Kind::Real);
}

void buildVariables(Builder& builder) {
    for (Page& page : builder.scene.pages) {
        const bool byFlag = (page.file.flags & format::ListedPage::kLoadedIfVariable) != 0;
        page.variable = variableFor(builder, variableOfPage(builder.scene.name, page.file),
                                    byFlag ? Variable::Kind::Boolean : Variable::Kind::Integer);
    }
    if (const format::StateDescription* own = builder.states.find(builder.scene.name)) {
        for (const format::StateVariable& variable : own->variables) {
            if (isNumber(variable)) {
                addVariable(builder, {variable.name, variable.kind, variable.initial});
            }
        }
    }
    chooseEderBook(builder);
}

} // namespace ageview::scene
