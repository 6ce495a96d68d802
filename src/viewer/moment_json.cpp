#include "viewer/moment_json.h"

#include "viewer/typed_values.h"

#include <nlohmann/json.hpp>

namespace ageview::viewer {
namespace {

const std::vector<std::string_view>& movementNames() {
    static const std::vector<std::string_view> names{"fly", "orbit", "walk"};
    return names;
}

template <class Value>
Value fieldOr(const Json& json, const char* name, const char* expected, const Value& otherwise) {
    try {
        return json.value(name, otherwise);
    } catch (const Json::exception&) {
        throw Error(fmt::format("\"{}\" must be {}", name, expected));
    }
}

world::Event storedEvent(const Json& json) {
    try {
        return eventInJson(json);
    } catch (const BadValue& bad) {
        throw Error("in \"do\", " + bad.messageFor(json.is_string() ? json.get<std::string>() : json.dump()));
    }
}

} // namespace

Json toJson(const Moment& moment) {
    Json json{{"time", moment.seconds}};
    for (const world::Event& event : moment.history.eventsUpTo()) {
        json["do"].push_back(toJson(event));
    }
    if (!moment.variables.empty()) {
        json["set"] = moment.variables;
    }
    if (!moment.pages.empty()) {
        json["pages"] = moment.pages;
    }
    if (moment.allPages) {
        json["all_pages"] = true;
    }
    if (moment.movement != Movement::Fly) {
        json["moving"] = movementNames()[static_cast<std::size_t>(moment.movement)];
    }
    return json;
}

Moment momentInJson(const Json& json) {
    std::vector<world::Event> events;
    std::ranges::transform(fieldOr(json, "do", "a list", Json::array_t()), std::back_inserter(events), storedEvent);
    const auto movement = std::ranges::find(movementNames(), fieldOr(json, "moving", "a word", std::string()));
    return {world::History(std::move(events)),
            std::clamp(fieldOr(json, "time", "a number of seconds", 0.0), 0.0, kLatestSeconds),
            fieldOr(json, "set", "an object of numbers", scene::NamedValues()),
            fieldOr(json, "pages", "an object of true and false", PageChoices()),
            fieldOr(json, "all_pages", "true or false", false),
            movement == movementNames().end() ? Movement::Fly
                                              : static_cast<Movement>(movement - movementNames().begin())};
}

} // namespace ageview::viewer
