#include "inspect/offers.h"

#include "base/text.h"
#include "scene/exits.h"
#include "world/targets.h"

namespace ageview::inspect {
namespace {

/// How many runs of three letters the two have in common.
int likeness(std::string_view a, std::string_view b) {
    int count = 0;
    for (std::size_t i = 0; i + 3 <= a.size(); ++i) {
        count += containsIgnoringCase(b, a.substr(i, 3)) ? 1 : 0;
    }
    return count;
}

} // namespace

Playable playableOf(const scene::Scene& scene, scene::AnimationId id) {
    const scene::Animation& animation = scene.animations[id];
    const std::string& master = scene.objects[animation.master].origin.name;
    const bool whole = animation.record->name == "(Entire Animation)";
    return {master + (whole ? "" : ": " + toUtf8(animation.record->name)),
            animation.clock,
            {world::targetOf(scene, animation.origin.record), master}};
}

std::vector<Offer> offersAt(const scene::Scene& scene, format::RecordId record, const std::string& animation) {
    if (const scene::ResponderId responder = scene.wiring.idAt<scene::Responder>(record)) {
        return {responder};
    }
    if (const scene::ExcludeRegionId region = scene.wiring.idAt<scene::ExcludeRegion>(record)) {
        return {region};
    }
    if (const scene::ClockId layer = scene.wiring.idAt<scene::Clock>(record)) {
        return {Playable{scene.originOf(record).name, layer, {world::targetOf(scene, record)}}};
    }
    std::vector<Offer> offers;
    for (const scene::ClockId clock : world::clocksAt(scene, record, animation)) {
        const auto found = std::ranges::find(scene.animations, clock, &scene::Animation::clock);
        if (found != scene.animations.end()) {
            offers.emplace_back(playableOf(scene, {static_cast<std::uint32_t>(found - scene.animations.begin())}));
        }
    }
    return offers;
}

std::vector<Offer> offersOf(const scene::Scene& scene, scene::ScriptId id, format::RecordId activator) {
    const scene::Script& script = scene.wiring.scripts[id];
    const auto own = std::ranges::find(script.keys, activator, [](const auto& entry) { return entry.second; });
    const std::string activatorName = activator ? scene.originOf(activator).name : "";
    const std::int64_t activatorId = own == script.keys.end() ? 0 : own->first;

    std::multimap<std::pair<int, std::int64_t>, Offer> ranked;
    const auto add = [&](scene::ParameterId parameter, std::string_view name, Offer offer) {
        ranked.emplace(std::pair(-likeness(activatorName, name), std::abs(parameter - activatorId)), std::move(offer));
    };
    for (const auto& [parameter, record] : script.keys) {
        for (Offer& offer : offersAt(scene, record, script.text(parameter))) {
            add(parameter, scene.originOf(record).name, std::move(offer));
        }
    }
    for (const format::ScriptParameter& parameter : script.stored->parameters) {
        const std::string text = parameter.kind == format::ScriptParameter::Kind::Text ? script.text(parameter.id) : "";
        if (const scene::VariableId variable =
                text.empty() ? scene::VariableId() : world::findVariable(scene, trim(text))) {
            add(parameter.id, text, variable);
        }
    }
    std::vector<Offer> offers;
    for (auto& [rank, offer] : ranked) {
        offers.push_back(std::move(offer));
    }
    return offers;
}

std::string labelOfClick(const scene::Scene& scene, scene::ObjectId object) {
    for (const scene::TriggerId trigger : scene.wiring.clickables.at(object).pressed) {
        for (const format::RecordId receiver : scene.wiring.triggers[trigger].receivers) {
            if (const std::vector<scene::Link> links = linksOf(scene, receiver);
                links.size() == 1 && !links.front().age.empty()) {
                return "Link to " + links.front().age;
            }
        }
    }
    return scene.objects[object].origin.name;
}

} // namespace ageview::inspect
