// Stock scripts that set variables.

#include "base/text.h"
#include "scene/scripts/stock_scripts.h"

#include <algorithm>

namespace ageview::scene {
namespace {

void toggleFlag(ScriptCall& call) {
    if (call.on(1)) {
        call.set(2, !call.isTrue(2), call.script.text(5));
    }
}

void toggleIfEnabled(ScriptCall& call) {
    if (call.on(1) && call.isTrue(2)) {
        call.set(3, !call.isTrue(3), call.script.text(4));
    }
}

void setFlag(ScriptCall& call) {
    if (call.on(1)) {
        call.set(2, call.script.number(7), call.script.text(8));
    }
}

/// The game's script jumps to a bound when it should count down. This one counts.
void countOrSet(ScriptCall& call) {
    if (!call.on(1)) {
        return;
    }
    const Script& script = call.script;
    const double least = script.number(5);
    const double most = script.number(6, 10);
    const double now = call.value(2);
    const bool wraps = script.flag(7);
    double next = script.number(9);
    if (script.flag(3)) {
        next = now < most ? now + 1 : wraps ? least : most;
    } else if (script.flag(4)) {
        next = now > least ? now - 1 : wraps ? most : least;
    }
    call.set(2, next, script.text(8));
}

void setByPairs(ScriptCall& call) {
    const std::vector<double> pairs = call.script.numbers(3);
    for (std::size_t i = 0; i + 1 < pairs.size() && (call.loading || call.changed(1)); i += 2) {
        if (pairs[i] == call.value(1)) {
            call.set(2, pairs[i + 1], call.script.text(4));
        }
    }
}

void setToBoth(ScriptCall& call) {
    if (!call.changed(3)) {
        call.set(3, call.isTrue(1) && call.isTrue(2));
    }
}

void setByGate(ScriptCall& call, std::string_view gate) {
    const std::vector<double> inputs = call.valuesOf(1);
    if (inputs.empty() || call.changed(2)) {
        return;
    }
    const auto off = std::ranges::count(inputs, 0.0);
    const auto on = std::ssize(inputs) - off;
    for (const auto& [name, result] :
         {std::pair{"AND", off == 0}, {"NAND", off > 0}, {"OR", on > 0}, {"XOR", on % 2 == 1}}) {
        if (equalsIgnoringCase(gate, name)) {
            call.set(2, result);
        }
    }
}

void setToAll(ScriptCall& call) {
    setByGate(call, "AND");
}

void setByNamedGate(ScriptCall& call) {
    setByGate(call, call.script.text(3));
}

void toggleByChance(ScriptCall& call) {
    if (!call.isTrue(2)) {
        call.set(1, 0);
    } else if (call.randomBits % 101 <= call.value(3)) {
        call.set(1, !call.isTrue(1));
    }
}

/// Myst V's scripts act on every notify whose state lies in a range.
bool isActivated(const ScriptCall& call) {
    const double state = call.notify.on ? 1 : 0;
    return call.from(1) && state >= call.script.number(3) && state <= call.script.number(4, 1);
}

template <double (*Next)(const Script&, double now)>
void setWhenActivated(ScriptCall& call) {
    if (isActivated(call)) {
        call.set(2, Next(call.script, call.value(2)));
    }
}

double givenValue(const Script& script, double /*now*/) {
    return script.number(11, 1);
}

double otherValue(const Script& script, double now) {
    return now == script.number(11) ? script.number(12, 1) : script.number(11);
}

double countedValue(const Script& script, double now) {
    return now + script.number(12, 1);
}

double loopedValue(const Script& script, double now) {
    const double next = now + script.number(13, 1);
    return next > script.number(12, 10) ? script.number(11, 1) : next;
}

template <ParameterId Asked, int UsualStart>
void resetIfAsked(ScriptCall& call) {
    if (call.script.flag(Asked)) {
        call.set(2, call.script.number(11, UsualStart));
    }
}

} // namespace

std::span<const StockScript> variableScripts() {
    using enum Variable::Kind;
    static const std::vector<StockScript> scripts{
        {.names = "xAgeSDLBoolToggle", .variables = {{2}}, .notify = toggleFlag},
        {.names = "xAgeSDLBoolToggleDependent", .variables = {{2}, {3}}, .notify = toggleIfEnabled},
        {.names = "xAgeSDLBoolSet", .variables = {{2}}, .notify = setFlag},
        {.names = "xAgeSDLIntChange", .variables = {{2, Integer}}, .notify = countOrSet},
        {"xAgeSDLVarSet", {{1, Integer, 5}, {2, Integer}}, setByPairs, setByPairs},
        {"xAgeSDLBoolAndSet", {{1}, {2}, {3}}, setToBoth, setToBoth},
        {"xAgeSDLBoolAndSetV2", {{1}, {2}}, setToAll, setToAll},
        {"xAgeSDLBoolGateSet", {{1}, {2}}, setByNamedGate, setByNamedGate},
        {"xRandomBoolChange", {{1}, {2}, {3, Integer}, {4}}, toggleByChance},
        {.names = "xGlobalSDLActSetter", .variables = {{2, Integer}}, .notify = setWhenActivated<givenValue>},
        {.names = "xGlobalSDLActToggle", .variables = {{2, Integer}}, .notify = setWhenActivated<otherValue>},
        {"xGlobalSDLActCounter", {{2, Integer, 11}}, resetIfAsked<13, 0>, nullptr, setWhenActivated<countedValue>},
        {"xGlobalSDLActLooper", {{2, Integer}}, resetIfAsked<14, 1>, nullptr, setWhenActivated<loopedValue>},
    };
    return scripts;
}

} // namespace ageview::scene
