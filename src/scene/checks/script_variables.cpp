#include "base/text.h"
#include "format/records/scripts.h"
#include "scene/checks/checks.h"

#include <fmt/format.h>

#include <set>

namespace ageview::scene {
namespace {

/// A stock script, and the ids of its parameters that name variables of the age it runs in.
struct VariableParameters {
    std::string_view script;
    std::array<std::uint32_t, 4> ids;
};

constexpr auto kStockScripts = std::to_array<VariableParameters>({
    {"ercaSDLIntShowHide", {1}},       {"xAgeSDLBoolActivatorComboSet", {1, 2, 3}},
    {"xAgeSDLBoolAndRespond", {1, 2}}, {"xAgeSDLBoolAndSet", {1, 2, 3}},
    {"xAgeSDLBoolAndSetV2", {1, 2}},   {"xAgeSDLBoolCondResp", {2}},
    {"xAgeSDLBoolGateSet", {1, 2}},    {"xAgeSDLBoolRespond", {1}},
    {"xAgeSDLBoolSet", {2}},           {"xAgeSDLBoolShowHide", {1}},
    {"xAgeSDLBoolToggle", {2}},        {"xAgeSDLBoolToggleDependent", {2, 3}},
    {"xAgeSDLIntActEnabler", {1}},     {"xAgeSDLIntChange", {2}},
    {"xAgeSDLIntRespList", {1}},       {"xAgeSDLIntShowHide", {1}},
    {"xAgeSDLIntStartStopResp", {1}},  {"xAgeSDLIntStateListResp", {1}},
    {"xAgeSDLVarSet", {1, 2}},         {"xGlobalSDLActCounter", {2}},
    {"xGlobalSDLActLooper", {2}},      {"xGlobalSDLActSetter", {2}},
    {"xGlobalSDLActToggle", {2}},      {"xGlobalSDLRespRun", {1}},
    {"xGlobalSDLRespShowHide", {1}},   {"xHighLevelStarTrekDoor", {1, 6}},
    {"xJourneyClothGate", {1}},        {"xRandomBoolChange", {1, 2, 3, 4}},
    {"xStandardDoor", {13, 27}},       {"xTakableClothing", {1, 7}},
});

std::vector<std::string> variablesOf(const format::Script& script) {
    const auto* stock = std::ranges::find_if(
        kStockScripts, [&](const VariableParameters& each) { return equalsIgnoringCase(each.script, script.name); });
    std::vector<std::string> names;
    for (const std::uint32_t id : stock == kStockScripts.end() ? std::span<const std::uint32_t>() : stock->ids) {
        if (const auto* parameter = id == 0 ? nullptr : script.find(id, format::ScriptParameter::Kind::Text)) {
            std::string text = parameter->text.substr(0, parameter->text.find('\0'));
            std::erase(text, ' ');
            for (const std::string_view name : split(text, ",")) { // A few take a list.
                names.push_back(toUtf8(name));
            }
        }
    }
    return names;
}

} // namespace

void checkScriptVariables(Scene& scene, const StateDescriptions& states) {
    if (scene.description.sequencePrefix < 0) {
        return; // Its pages are loaded into other ages.
    }
    std::set<std::string> seen;
    std::vector<std::string> names;
    Problems undeclared;
    forEachRecord<format::Script>(
        scene, format::Class::plPythonFileMod, [&](RecordId id, const format::Script& script) {
            for (const std::string& name : variablesOf(script)) {
                if (!states.variable(scene.name, name) && seen.insert(lowercase(name)).second) {
                    names.push_back(name);
                    undeclared.push_back(scene.problem(
                        Severity::Warning, ProblemKind::UndeclaredVariable, scene.originOf(id),
                        fmt::format(
                            "the script {} names the variable \"{}\", which no .sdl file declares. In the game it "
                            "will fail, or forget every change; correct the name, or add it to {}.sdl",
                            toUtf8(script.name), name, scene.name)));
                }
            }
        });
    if (undeclared.size() > 1 && !states.find(scene.name)) {
        undeclared = {{Severity::Warning, ProblemKind::UndeclaredVariable, utf8(scene.path.filename()), "",
                       fmt::format("no .sdl file describes this age, so in the game its scripts will fail, or forget "
                                   "every change. Put a {}.sdl in the game's SDL folder that declares {}",
                                   scene.name, someOf(names))}};
    }
    scene.problems.insert(scene.problems.end(), undeclared.begin(), undeclared.end());
}

} // namespace ageview::scene
