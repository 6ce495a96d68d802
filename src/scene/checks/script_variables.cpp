#include "base/text.h"
#include "scene/checks/checks.h"
#include "scene/scripts/stock_scripts.h"

#include <fmt/format.h>

#include <set>

namespace ageview::scene {
namespace {

/// The variables of the age it runs in that a stock script's parameters name.
std::vector<std::string> variablesOf(const Scene& scene, const Script& script) {
    std::vector<std::string> names;
    for (const auto& [id, variable] : script.variables) {
        const VariableParameter& parameter = *std::ranges::find(script.stock->variables, id, &VariableParameter::id);
        if (id != kTimeOfDay && !parameter.fixedNames && std::string_view(parameter.age).empty()) {
            names.push_back(scene.variables[variable].name);
        }
    }
    return names;
}

} // namespace

void checkScriptVariables(Scene& scene, const StateDescriptions& states) {
    if (scene.description.sequencePrefix < 0) {
        return; // Its pages are loaded into other ages.
    }
    if (const format::StateDescription* own = states.find(scene.name); own && own->omitsZeros) {
        if (std::ranges::any_of(scene.variables, &Variable::used)) {
            scene.problems.push_back({Severity::Warning, ProblemKind::UndeclaredVariable, utf8(scene.path.filename()),
                                      "",
                                      "no .sdl file describes this age, so its variables start at Myst Online's "
                                      "built-in defaults. A file in the game's SDL folder would overrule them"});
        }
        return;
    }
    std::set<std::string> seen;
    std::vector<std::string> names;
    Problems undeclared;
    for (const Script& script : scene.wiring.scripts) {
        for (const std::string& name : variablesOf(scene, script)) {
            if (!states.variable(scene.name, name) && seen.insert(lowercase(name)).second) {
                names.push_back(name);
                undeclared.push_back(scene.problem(
                    Severity::Warning, ProblemKind::UndeclaredVariable, scene.originOf(script.record),
                    fmt::format("the script {} names the variable \"{}\", which no .sdl file declares. In the game it "
                                "will fail, or forget every change; correct the name, or add it to {}.sdl",
                                toUtf8(script.stored->name), name, scene.name)));
            }
        }
    }
    if (undeclared.size() > 1 && !states.find(scene.name)) {
        undeclared = {{Severity::Warning, ProblemKind::UndeclaredVariable, utf8(scene.path.filename()), "",
                       fmt::format("no .sdl file describes this age, so in the game its scripts will fail, or forget "
                                   "every change. Put a {}.sdl in the game's SDL folder that declares {}",
                                   scene.name, someOf(names))}};
    }
    scene.problems.insert(scene.problems.end(), undeclared.begin(), undeclared.end());
}

} // namespace ageview::scene
