// Stock scripts that show and hide objects.

#include "scene/scene.h"
#include "scene/scripts/stock_scripts.h"

#include <algorithm>

namespace ageview::scene {
namespace {

constexpr VariableParameter kYeeshaPage{
    .id = 1, .kind = Variable::Kind::Integer, .fixedNames = "YeeshaPage{}", .age = "Personal"};

void showByFlag(ScriptCall& call) {
    call.showOwnObjects(call.isTrue(1, call.script.flag(3)) == call.script.flag(2, true));
}

void showByList(ScriptCall& call) {
    call.showOwnObjects(call.lists(2, call.find(1).value_or(call.script.number(3))));
}

/// Leaves its object alone while the variable is missing.
template <bool ShowsIfListed>
void showByDeclaredList(ScriptCall& call) {
    if (const std::optional<double> value = call.find(1)) {
        call.showOwnObjects(call.lists(2, *value) == ShowsIfListed);
    }
}

void applyYeeshaPage(ScriptCall& call) {
    const bool shown = call.lists(2, call.value(1));
    call.showOwnObjects(shown);
    call.run(shown ? 3 : 4);
    call.run(shown ? 5 : 6, !shown);
    for (const RecordId group : call.script.records(7)) {
        call.effects.emplace_back(effect::ShowClusters{group, shown});
    }
    constexpr int kNightSkyPage = 26;
    if (call.script.number(1) == kNightSkyPage && call.script.numbers(2) == std::vector{1.0, 3.0}) {
        call.effects.emplace_back(effect::ShapeFog{shown});
    }
}

void clearTheSky(const Script& /*script*/, const FogInputs& /*inputs*/, format::Environment& environment) {
    environment.fog = {};
    environment.clearColor = vec3(0);
}

void hideOtherVariants(ScriptCall& call) {
    const bool listed = call.lists(2, call.value(1));
    // In the game it only hides, at load. What it has hidden comes back here, so that the variable can be tried out.
    if (!call.loading) {
        call.show(listed ? 4 : 3, true);
    }
    call.show(listed ? 3 : 4, false);
}

void applyBeam(ScriptCall& call) {
    call.show(1, call.isTrue(100), false);
    if (call.isTrue(100)) {
        call.run(2);
    }
}

void chooseStarfieldOrCavern(ScriptCall& call) {
    const bool cavern = std::ranges::any_of(call.valuesOf(100), [](double pole) { return pole > 5; });
    if (const bool shown = cavern == call.script.flag(1); !shown || !call.loading) {
        call.showOwnObjects(shown);
    }
}

void applyGameMode(ScriptCall& call) {
    const bool online = call.scene.records->pageOf(call.script.record).header.game == format::Game::Moul;
    call.showOwnObjects(online == call.script.flag(1, true));
}

void hideBooks(ScriptCall& call) {
    call.show(7, false);
    call.show(8, false);
}

StockScript showingItsOwn(StockScript script) {
    script.showsOwnObjects = true;
    return script;
}

} // namespace

std::span<const StockScript> showingScripts() {
    using enum Variable::Kind;
    static const std::vector<StockScript> scripts{
        showingItsOwn({"xAgeSDLBoolShowHide", {{1}}, showByFlag, showByFlag}),
        showingItsOwn({"psnlVaultSDLBoolShowHide", {{.id = 1, .age = "Personal"}}, showByFlag, showByFlag}),
        showingItsOwn({"xAgeSDLIntShowHide", {{1, Integer}}, showByList, showByList}),
        showingItsOwn({"ercaSDLIntShowHide", {{1, Integer}}, showByDeclaredList<false>, showByDeclaredList<false>}),
        showingItsOwn({"xGlobalSDLRespShowHide", {{1, Integer}}, showByDeclaredList<true>, showByDeclaredList<true>}),
        showingItsOwn({"psnlYeeshaPageChanges", {kYeeshaPage}, applyYeeshaPage, applyYeeshaPage, nullptr, clearTheSky}),
        {"psnlYeeshaPageVisController", {kYeeshaPage}, hideOtherVariants, hideOtherVariants},
        {"islmGZBeamBrain", {{.id = 100, .fixedNames = "islmGZBeamVis"}}, applyBeam, applyBeam},
        showingItsOwn({"bhroStarfieldOrCavern",
                       {{.id = 100,
                         .kind = Integer,
                         .fixedNames = "TeledahnPoleState,KadishPoleState,GardenPoleState,GarrisonPoleState",
                         .age = "Personal"}},
                       chooseStarfieldOrCavern,
                       chooseStarfieldOrCavern}),
        showingItsOwn({"xDisableOnGameMode", {}, applyGameMode}),
        showingItsOwn({"xGZMarker", {}, [](ScriptCall& call) { call.showOwnObjects(false); }}),
        {"psnlBookshelf", {}, hideBooks},
        {"nxusBookMachine", {}, [](ScriptCall& call) { call.show(17, false); }},
    };
    return scripts;
}

} // namespace ageview::scene
