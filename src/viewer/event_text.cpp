#include "viewer/event_text.h"

#include "base/overloaded.h"
#include "viewer/typed_values.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ageview::viewer {
namespace {

using namespace world::action;

/// In the order of world::Action.
constexpr std::array<std::string_view, std::variant_size_v<world::Action>> kActionNames{
    "click", "answer", "show", "stand", "arrive", "leave",   "walk",
    "steer", "set",    "run",  "reset", "play",   "exclude", "liberties"};

/// Calls `field(name, value)` for each. Reading and writing share this list.
void forEachField(world::Action& action, auto field) {
    const auto target = [&](world::Target& named) {
        field("name", named.name);
        field("page", named.page);
    };
    std::visit(Overloaded{[&](Click& click) {
                              target(click.object);
                              field("anywhere", click.anywhere);
                              field("facing", click.facing);
                              field("agrees", click.agrees);
                              field("held", click.heldSeconds);
                          },
                          [&](Answer& answer) { field("agrees", answer.agrees); },
                          [&](Show& show) { field("page", show.page); },
                          [&](Stand& stand) { field("feet", stand.feet); },
                          [&](Arrive& arrive) { field("spawn", arrive.spawn); }, [](Leave&) {},
                          [&](Walk& walk) { field("goal", walk.goal); },
                          [&](Steer& steer) {
                              field("velocity", steer.velocity);
                              field("facing", steer.facing);
                              field("jumps", steer.jumps);
                          },
                          [&](Set& set) {
                              field("name", set.variable);
                              field("value", set.value);
                          },
                          [&](Run& run) {
                              target(run.responder);
                              field("state", run.state);
                              field("fast_forward", run.fastForward);
                          },
                          [&](Reset& reset) { target(reset.responder); },
                          [&](Play& play) {
                              target(play.animation);
                              field("master", play.master);
                              field("backwards", play.backwards);
                              field("held_at", play.heldAt);
                          },
                          [&](Exclude& exclude) {
                              target(exclude.region);
                              field("solid", exclude.solid);
                          },
                          [&](Liberties& liberties) {
                              field("everything_enabled", liberties.everythingEnabled);
                              field("passes_exclude_regions", liberties.passesExcludeRegions);
                          }},
               action);
}

template <class Value>
concept Vector = std::is_same_v<Value, vec2> || std::is_same_v<Value, vec3>;

template <class Value>
Json fieldJson(const Value& value) {
    if constexpr (Vector<Value>) {
        Json parts = Json::array();
        for (int i = 0; i < Value::length(); ++i) {
            parts.push_back(shortest(value[i]));
        }
        return parts;
    } else if constexpr (std::is_same_v<Value, float>) {
        return shortest(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? fieldJson(*value) : Json();
    } else {
        return value;
    }
}

template <class Value>
void readField(const Json& json, Value& value) {
    if constexpr (Vector<Value>) {
        for (int i = 0; i < Value::length(); ++i) {
            readField(json.at(i), value[i]);
        }
    } else if constexpr (std::is_same_v<Value, float> || std::is_same_v<Value, int>) {
        value = static_cast<Value>(std::clamp<double>(json.get<double>(), -kFarthestFeet, kFarthestFeet));
    } else if constexpr (requires { value.has_value(); }) {
        readField(json, value.emplace());
    } else {
        value = json.get<Value>();
    }
}

template <std::size_t Index = 0>
world::Action actionNamed(std::string_view name) {
    if constexpr (Index < kActionNames.size()) {
        return name == kActionNames[Index] ? world::Action(std::in_place_index<Index>) : actionNamed<Index + 1>(name);
    } else {
        throw BadValue{fmt::format("an \"action\" among {}", fmt::join(kActionNames, ", "))};
    }
}

world::Event eventInObject(const Json& json) {
    try {
        world::Event event{std::clamp(json.value("time", 0.0), 0.0, kLatestSeconds),
                           actionNamed(json.at("action").get<std::string>())};
        forEachField(event.action, [&](const char* name, auto& value) {
            if (json.contains(name)) {
                readField(json[name], value);
            }
        });
        return event;
    } catch (const Json::exception&) {
        throw BadValue{"a JSON object with a \"time\", an \"action\" and that action's fields"};
    }
}

world::Action actionIn(std::string_view verb, const std::string& what) {
    if (verb == "click" || verb == "operate") {
        return Click{{what}, verb == "operate"};
    }
    if (verb == "stand" || verb == "walk") {
        const vec3 point = tripleIn(what);
        return verb == "stand" ? world::Action(Stand{point}) : Walk{point};
    }
    if (verb == "show" || verb == "arrive") {
        return verb == "show" ? world::Action(Show{what}) : Arrive{what};
    }
    if (verb == "set") {
        const auto [name, value] = assignmentIn(what);
        return Set{name, value};
    }
    return verb == "run" ? world::Action(Run{{what}}) : Play{{what}};
}

/// It may leave something out.
std::string verbFor(const world::Action& action) {
    return std::visit(
        Overloaded{
            [](const Click& click) { return (click.anywhere ? "operate=" : "click=") + click.object.name; },
            [](const Stand& stand) { return "stand=" + tripleText(stand.feet); },
            [](const Walk& walk) { return "walk=" + tripleText(walk.goal); },
            [](const Arrive& arrive) { return "arrive=" + arrive.spawn; },
            [](const Leave&) { return std::string("leave"); }, [](const Show& show) { return "show=" + show.page; },
            [](const Set& set) { return fmt::format("set={}={}", set.variable, set.value); },
            [](const Run& run) { return "run=" + run.responder.name; },
            [](const Play& play) { return "play=" + play.animation.name; }, [](const auto&) { return std::string(); }},
        action);
}

} // namespace

world::Event eventIn(std::string_view text) {
    if (text.starts_with('{')) {
        return eventInObject(parseShallowJson(text));
    }
    const std::size_t colon = text.find(':');
    const std::size_t equals = text.find('=');
    const bool leaves = colon != std::string_view::npos && equalsIgnoringCase(trim(text.substr(colon + 1)), "leave");
    if (!leaves && (equals == std::string_view::npos || colon > equals || equals + 1 == text.size())) {
        throw BadValue{"a time, a colon, a verb, = and what it acts on, such as 1.5:click=Lever"};
    }
    const double seconds = numberIn(text.substr(0, colon), 0.0, kLatestSeconds);
    if (leaves) {
        return {seconds, Leave()};
    }
    const std::string_view verb =
        choiceIn(trim(text.substr(colon + 1, equals - colon - 1)),
                 {"click", "operate", "stand", "walk", "arrive", "set", "run", "play", "show"});
    return {seconds, actionIn(verb, std::string(text.substr(equals + 1)))};
}

world::Event eventInJson(const Json& json) {
    return json.is_string() ? eventIn(json.get<std::string>()) : eventInObject(json);
}

Json toJson(const world::Event& event) {
    // Rounded down, it still falls into its own step.
    const double seconds = std::floor(world::secondsAt(event.step()) * 1000 + 1e-6) / 1000;
    try {
        const std::string text = fmt::format("{}:{}", seconds, verbFor(event.action));
        if (text.find('\0') == std::string::npos && eventIn(text).action == event.action) {
            return text;
        }
    } catch (const BadValue&) {
        // No verb says it.
    }
    Json json{{"time", seconds}, {"action", kActionNames[event.action.index()]}};
    world::Action action = event.action;
    forEachField(action, [&](const char* name, const auto& value) {
        if (Json field = fieldJson(value); !field.is_null() && field != Json("")) {
            json[name] = std::move(field);
        }
    });
    return json;
}

std::string textOf(const world::Event& event) {
    const Json json = toJson(event);
    return json.is_string() ? json.get<std::string>() : json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json parseShallowJson(std::string_view text) {
    constexpr int kDeepest = 64;
    bool tooDeep = false;
    const auto shallow = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        tooDeep = tooDeep || depth > kDeepest;
        return !tooDeep;
    };
    Json value = Json::parse(text, shallow, false);
    return tooDeep || value.is_discarded() ? Json() : std::move(value);
}

} // namespace ageview::viewer
