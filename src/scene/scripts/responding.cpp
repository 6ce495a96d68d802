// Stock scripts that run responders and enable activators.

#include "base/text.h"
#include "scene/scene.h"
#include "scene/scripts/stock_scripts.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

/// At load a parameter decides, and on a change its hint.
bool fastForwards(const ScriptCall& call, ParameterId atLoad, bool usually = false) {
    return call.loading ? call.script.flag(atLoad, usually) : call.change.hint == "fastforward";
}

void respondToFlag(ScriptCall& call) {
    call.run(call.isTrue(1) ? 2 : 3, fastForwards(call, 5, true));
}

void respondToBoth(ScriptCall& call) {
    const std::vector both{call.isTrue(1) && call.isTrue(2) ? 1 : 0};
    if (std::exchange(call.memory, both) != both) {
        call.run(both.front() != 0 ? 3 : 4, fastForwards(call, 6, true));
    }
}

void respondIfWanted(ScriptCall& call) {
    if ((call.loading || call.from(1)) && call.isTrue(2) == call.script.flag(4, true)) {
        call.run(3, fastForwards(call, 5));
    }
}

void startOrStop(ScriptCall& call) {
    const bool starts = call.lists(3, call.value(1));
    const bool always = starts ? call.script.flag(4) : call.script.flag(6, true);
    call.run(starts ? 2 : 5, always || (call.loading && call.script.flag(8)));
}

void runPairedState(ScriptCall& call) {
    const std::vector<double> pairs = call.script.numbers(3);
    for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) {
        if (pairs[i] == call.value(1)) {
            return call.run(2, fastForwards(call, 4), static_cast<int>(pairs[i + 1]));
        }
    }
}

void runNumberedResponder(ScriptCall& call) {
    const double value = call.value(1);
    std::string name = call.script.text(3);
    const std::size_t place = name.find("%d");
    if (place == std::string::npos || value < 0 || value > call.script.number(4, 2)) {
        return;
    }
    name.replace(place, 2, fmt::format("{:.0f}", value));
    for (const RecordId responder : call.script.records(2)) {
        if (call.scene.originOf(responder).name == name) {
            call.effects.emplace_back(effect::Send{responder, responderNotify(fastForwards(call, 5))});
        }
    }
}

void enableIfListed(ScriptCall& call) {
    call.enable(2, call.lists(3, call.value(1)));
}

void runIfListed(ScriptCall& call) {
    if (call.lists(3, call.value(1)) != call.script.flag(5)) {
        call.run(2, call.loading && call.script.flag(4, true));
    }
}

template <ParameterId Activator, ParameterId Responders>
void runOn(ScriptCall& call) {
    if (call.on(Activator)) {
        call.run(Responders);
    }
}

void runOnArrival(ScriptCall& call) {
    const std::string occasion = call.script.text(100);
    const std::string whom = call.script.text(101);
    if ((occasion == "Spawn In" || occasion == "Link In") && whom != "NPCs" && whom != "Nobody") {
        call.run(1);
    }
}

} // namespace

std::span<const StockScript> respondingScripts() {
    using enum Variable::Kind;
    static const std::vector<StockScript> scripts{
        {"xAgeSDLBoolRespond", {{1, Boolean, 6}}, respondToFlag, respondToFlag},
        {"giraAgeSDLBoolRespondLightpost", {{1}}, respondToFlag, respondToFlag},
        {"psnlVaultSDLBoolRespond", {{.id = 1, .age = "Personal"}}, respondToFlag, respondToFlag},
        {"xAgeSDLBoolAndRespond", {{1, Boolean, 7}, {2, Boolean, 7}}, respondToBoth, respondToBoth},
        {"xAgeSDLBoolCondResp", {{2}}, respondIfWanted, nullptr, respondIfWanted},
        {"xAgeSDLIntStartStopResp", {{1, Integer, 7}}, startOrStop, startOrStop},
        {"xAgeSDLIntStateListResp", {{1, Integer, 6}}, runPairedState, runPairedState},
        {"xAgeSDLIntRespList", {{1, Integer, 7}}, runNumberedResponder, runNumberedResponder},
        {"xAgeSDLIntActEnabler", {{1, Integer, 4}}, enableIfListed, enableIfListed},
        {"xGlobalSDLRespRun", {{1, Integer}}, runIfListed, runIfListed},
        {.names = "xRunResponder", .notify = runOn<1, 3>, .namedActivator = 1},
        {.names = "xTriggerNamedResponder", .notify = runOn<1, 2>, .namedResponder = 2},
        {.names = "xButtonLeverSwitch", .notify = runOn<2, 3>},
        {"xLinkEventTrigger", {}, runOnArrival},
        {"islmPassable", {}, [](ScriptCall& call) { call.run(2, true); }},
    };
    return scripts;
}

} // namespace ageview::scene
