// Stock scripts that set the fog, or tie animations to the time of day and to variables.

#include "format/records/controllers.h"
#include "scene/scene.h"
#include "scene/scripts/stock_scripts.h"

namespace ageview::scene {
namespace {

using format::Fog;

vec3 tripleOf(const Script& script, ParameterId id) {
    std::vector<double> numbers = script.numbers(id);
    numbers.resize(3);
    return {numbers[0], numbers[1], numbers[2]};
}

/// From a colour and the three parameters after it, which are start, end and density.
Fog fogFrom(const Script& script, ParameterId color) {
    const std::string mode = script.text(1);
    const Fog::Kind kind = mode == "Exponential"    ? Fog::Kind::Exp
                           : mode == "Exponential2" ? Fog::Kind::Exp2
                                                    : Fog::Kind::Linear;
    const auto number = [&](ParameterId offset) { return static_cast<float>(script.number(color + offset)); };
    return {kind, kind == Fog::Kind::Linear ? number(1) : 0, number(2), number(3), tripleOf(script, color)};
}

Fog blended(const Fog& a, const Fog& b, float share) {
    return {a.kind, glm::mix(a.start, b.start, share), glm::mix(a.end, b.end, share),
            glm::mix(a.density, b.density, share), glm::mix(a.color, b.color, share)};
}

void startShapingFog(ScriptCall& call) {
    call.effects.emplace_back(effect::ShapeFog{true});
}

void shapeFogOnEntry(ScriptCall& call) {
    if (call.from(6) && call.notify.cause == Notify::Cause::Entering) {
        startShapingFog(call);
    }
}

void constantFog(const Script& script, const FogInputs& /*inputs*/, format::Environment& environment) {
    environment.fog = fogFrom(script, 2);
}

void shapeFogEverywhere(ScriptCall& call) {
    if (!call.script.flag(15)) {
        startShapingFog(call);
    }
}

void shapeFogInRegion(ScriptCall& call) {
    if (call.script.flag(15) && call.from(16)) {
        call.effects.emplace_back(effect::ShapeFog{call.notify.cause == Notify::Cause::Entering});
    }
}

void fogByDistance(const Script& script, const FogInputs& inputs, format::Environment& environment) {
    const std::string axisNames = script.text(2);
    const vec3 axes = axisNames == "XY" ? vec3(1, 1, 0) : axisNames == "Z" ? kUp : vec3(1);
    const auto placeOf = [&](ParameterId id) {
        const Receivers records = script.records(id);
        const ObjectId object = records.empty() ? ObjectId() : inputs.scene.wiring.idAt<Object>(records.front());
        return object ? axes * translationOf(inputs.places[object]) : vec3(0);
    };
    const vec3 way = placeOf(10) - placeOf(5);
    const vec3 offset = axes * inputs.feet - placeOf(5);
    const float feet = script.text(3) == "Radial" ? glm::length(offset) : glm::dot(offset, unitOr(way, vec3(0)));
    environment.fog = blended(fogFrom(script, 6), fogFrom(script, 11), saturate(feet / glm::length(way)));
}

void fogByTimeOfDay(const Script& script, const FogInputs& inputs, format::Environment& environment) {
    const auto fogAtQuarter = [&](ParameterId quarter) {
        const vec3 range = tripleOf(script, 3 + 2 * (quarter % 4));
        return Fog{Fog::Kind::Linear, range.x, range.y, range.z, tripleOf(script, 2 + 2 * (quarter % 4))};
    };
    const auto quarter = static_cast<ParameterId>(4 * inputs.timeOfDay);
    environment.fog = blended(fogAtQuarter(quarter), fogAtQuarter(quarter + 1), glm::fract(4 * inputs.timeOfDay));
}

template <ParameterId Frames, ParameterId... Animations>
void followTheDay(ScriptCall& call) {
    const auto seconds = static_cast<float>(call.script.number(Frames, 2000) / format::kFramesPerSecond);
    for (const ParameterId id : {Animations...}) {
        for (const RecordId receiver : call.script.records(id)) {
            call.effects.emplace_back(
                effect::FollowVariable{receiver, call.script.text(id), call.script.variable(kTimeOfDay), seconds});
        }
    }
}

/// The columns are numbered in the order of list 1, and each animation has the name of its column.
void followColumnHeights(ScriptCall& call) {
    const Receivers columns = call.script.records(1);
    const Receivers animations = call.script.records(2);
    const auto nameAt = [&](RecordId record) { return call.scene.originOf(record).name; };
    auto [height, end] = call.script.variables.equal_range(100);
    for (std::size_t i = 0; i < animations.size() && height != end; ++i, ++height) {
        const auto named =
            i < columns.size() ? std::ranges::find(animations, nameAt(columns[i]), nameAt) : animations.end();
        call.effects.emplace_back(effect::FollowVariable{named == animations.end() ? animations[i] : *named,
                                                         call.script.text(2), height->second});
    }
}

constexpr const char* kJalakColumns =
    "jlakColumn00,jlakColumn01,jlakColumn02,jlakColumn03,jlakColumn04,jlakColumn05,jlakColumn06,jlakColumn07,"
    "jlakColumn08,jlakColumn09,jlakColumn10,jlakColumn11,jlakColumn12,jlakColumn13,jlakColumn14,jlakColumn15,"
    "jlakColumn16,jlakColumn17,jlakColumn18,jlakColumn19,jlakColumn20,jlakColumn21,jlakColumn22,jlakColumn23,"
    "jlakColumn24";

} // namespace

std::span<const StockScript> weatherScripts() {
    static const std::vector<StockScript> scripts{
        {.names = "xFogSet", .notify = shapeFogOnEntry, .fog = constantFog},
        {.names = "xFogDistTweener", .load = shapeFogEverywhere, .notify = shapeFogInRegion, .fog = fogByDistance},
        {.names = "nglnFogTweener", .variables = {kTimeOfDayParameter}, .load = startShapingFog, .fog = fogByTimeOfDay},
        {"xPodBahroSymbol", {kTimeOfDayParameter}, followTheDay<3, 4>},
        {"payiBahroSymbol", {kTimeOfDayParameter}, followTheDay<2, 3, 5, 6, 7>},
        {"jlakField",
         {{.id = 100, .kind = Variable::Kind::Integer, .fallback = 9, .fixedNames = kJalakColumns}},
         followColumnHeights},
    };
    return scripts;
}

} // namespace ageview::scene
