#include "scene/scripts/stock_scripts.h"

#include "base/text.h"

namespace ageview::scene {
namespace {

/// Scripts that change nothing in the world. text/text_scripts.h has the texts that some show. A few name variables,
/// which `check` looks for.
std::span<const StockScript> passiveScripts() {
    static const std::vector<StockScript> scripts{
        {.names = "xJournalBookGUIPopup xSimpleJournal xDialogToggle",
         .notify =
             [](ScriptCall& call) {
                 if (call.on(1)) {
                     call.effects.emplace_back(effect::OpenText());
                 }
             }},
        {.names = "xDynTextLoc xDynTextObj xDynaTextBoy nb01Easel xSndLogTracks", .notify = [](ScriptCall&) {}},
        {.names = "xAgeSDLBoolActivatorComboSet", .variables = {{1}, {2, Variable::Kind::Integer}, {3}}},
        {.names = "xJourneyClothGate", .variables = {{1}}},
        {.names = "xTakableClothing", .variables = {{1}, {7, Variable::Kind::Integer}}},
    };
    return scripts;
}

} // namespace

const StockScript* findStockScript(std::string_view name) {
    static const auto byName = [] {
        std::map<std::string, const StockScript*> all;
        for (const auto table : {showingScripts, variableScripts, respondingScripts, doorScripts, travelScripts,
                                 weatherScripts, passiveScripts}) {
            for (const StockScript& script : table()) {
                for (const std::string_view each : split(script.names, " ")) {
                    all.emplace(lowercase(each), &script);
                }
            }
        }
        return all;
    }();
    const auto found = byName.find(lowercase(name));
    return found == byName.end() ? nullptr : found->second;
}

} // namespace ageview::scene
