#include "inspect/state.h"

#include "base/text.h"
#include "inspect/log.h"
#include "world/soundings.h"

#include <fmt/format.h>

namespace ageview::inspect {
namespace {

using Json = nlohmann::ordered_json;

Json pointJson(const vec3& point) {
    return {shortest(point.x), shortest(point.y), shortest(point.z)};
}

/// An object with nothing to draw and no light is visible until it is switched off.
bool isVisible(const world::Pose& pose, scene::ObjectId id) {
    const scene::Object& object = pose.scene().objects[id];
    if (object.spans.empty() && object.lights.empty()) {
        return pose.appearance().isOn(id, scene::Facet::Drawing, true);
    }
    return std::ranges::any_of(object.spans,
                               [&](scene::SpanId span) { return !hiddenByAge(pose.spans[span].absence); }) ||
           std::ranges::any_of(object.lights, [&](scene::LightId light) { return pose.lights[light].enabled; });
}

Json variablesJson(const world::Pose& pose, double seconds) {
    Json variables = Json::object();
    for (const scene::VariableId id : pose.scene().variables.ids()) {
        const double value = pose.animator().valueOf(id, seconds).value_or(0);
        const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
        variables[pose.scene().variables[id].name] = whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
    }
    return variables;
}

std::set<std::string> soundFiles(const scene::Scene& scene, const world::State& state, double seconds) {
    std::set<std::string> files;
    for (const world::Sounding& sounding : soundingsAt(scene, state, seconds)) {
        files.insert(toUtf8(scene.sounds[sounding.sound].buffer->fileName));
    }
    return files;
}

std::string pointText(const vec3& point) {
    return fmt::format("{:.2f}, {:.2f}, {:.2f}", point.x, point.y, point.z);
}

} // namespace

Json stateJson(const world::State& state, const world::Pose& pose, double seconds) {
    const scene::Scene& scene = pose.scene();
    Json objects = Json::array();
    for (const scene::ObjectId id : scene.objects.ids()) {
        objects.push_back({{"name", scene.objects[id].origin.name},
                           {"position", pointJson(translationOf(pose.objects[id]))},
                           {"visible", isVisible(pose, id)}});
    }
    Json log = Json::array();
    for (const world::LogEntry& entry : state.log) {
        log.push_back({{"time", world::secondsAt(entry.step)}, {"text", sentenceOf(scene, entry)}});
    }
    const bool present = state.visitor.presence != world::Visitor::Presence::Away;
    const std::optional<world::Departure>& departure = state.departure;
    return {{"age", scene.name},
            {"time", seconds},
            {"feet", present ? pointJson(state.visitor.walker.feet()) : Json()},
            {"link", departure
                         ? Json{{"age", departure->link.age},
                                {"spawn", departure->link.spawn.empty() ? "LinkInPointDefault" : departure->link.spawn}}
                         : Json()},
            {"variables", variablesJson(pose, seconds)},
            {"sounds", soundFiles(scene, state, seconds)},
            {"objects", objects},
            {"log", log}};
}

std::string stateText(const world::State& state, const world::Pose& pose, double seconds) {
    const scene::Scene& scene = pose.scene();
    std::string text = fmt::format("{} at {:g} s\n", printable(scene.name), seconds);
    const auto addLine = [&](std::string_view label, std::string_view line) {
        text += fmt::format("{:<10}{}\n", label, printable(line));
    };
    if (state.visitor.presence != world::Visitor::Presence::Away) {
        addLine("Feet", pointText(state.visitor.walker.feet()));
    }
    if (state.departure) {
        addLine("Link", fmt::format("to {} {}", state.departure->link.age, state.departure->link.spawn));
    }
    const Json variables = variablesJson(pose, seconds);
    for (const auto& [name, value] : variables.items()) {
        addLine("Variable", fmt::format("{} = {}", name, value.dump()));
    }
    for (const std::string& file : soundFiles(scene, state, seconds)) {
        addLine("Sound", file);
    }
    const world::Pose atLoad(scene);
    for (const scene::ObjectId id : scene.objects.ids()) {
        const scene::Object& object = scene.objects[id];
        const vec3 position = translationOf(pose.objects[id]);
        if (isVisible(pose, id) != isVisible(atLoad, id)) {
            addLine(isVisible(pose, id) ? "Shown" : "Hidden", object.origin.name);
        }
        if (!object.drivers.empty() && glm::distance(position, translationOf(atLoad.objects[id])) > 0.005F) {
            addLine("Moved", fmt::format("{} to {}", object.origin.name, pointText(position)));
        }
    }
    for (const world::LogEntry& entry : state.log) {
        addLine(fmt::format("{:.2f} s", world::secondsAt(entry.step)), sentenceOf(scene, entry));
    }
    return text;
}

} // namespace ageview::inspect
