#include "viewer/tour/route_file.h"

#include "format/text_file.h"
#include "viewer/moment_json.h"
#include "viewer/typed_values.h"
#include "viewer/view_options.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ageview::viewer {
namespace {

constexpr int kRouteVersion = 1;
constexpr std::size_t kMostStops = 1000;

Json pointJson(const vec3& point) {
    return {shortest(point.x), shortest(point.y), shortest(point.z)};
}

double numberAt(const Json& object, const char* name, double otherwise, double least, double most) {
    const Json value = object.value(name, Json(otherwise));
    if (!value.is_number() || value < least || value > most) {
        throw Error(fmt::format("\"{}\" must be a number from {} to {}", name, least, most));
    }
    return value.get<double>();
}

vec3 pointAt(const Json& object, const char* name) {
    const Json value = object.value(name, Json());
    const auto isNear = [](const Json& each) {
        return each.is_number() && std::abs(each.get<double>()) <= kFarthestFeet;
    };
    if (!value.is_array() || value.size() != 3 || !std::all_of(value.begin(), value.end(), isNear)) {
        throw Error(fmt::format("\"{}\" must be three numbers, such as [0, -20, 5.5]", name));
    }
    return {value[0].get<float>(), value[1].get<float>(), value[2].get<float>()};
}

std::string textAt(const Json& object, const char* name) {
    return object.contains(name) && object[name].is_string() ? object[name].get<std::string>() : "";
}

/// Its moment is the earlier one's, and what it adds.
Bookmark stopIn(const Json& json, const std::optional<Moment>& earlier) {
    if (!json.is_object()) {
        throw Error("it must be an object");
    }
    Bookmark stop{.name = textAt(json, "name"), .camera = {pointAt(json, "eye")}, .moment = momentInJson(json)};
    stop.camera.lookAt(pointAt(json, "look_at"));
    stop.camera.fovDegrees =
        static_cast<float>(numberAt(json, "fov", plan::kDefaultFovDegrees, plan::kMinFovDegrees, plan::kMaxFovDegrees));
    stop.camera.rollRadians = static_cast<float>(glm::radians(numberAt(json, "roll", 0, -180, 180)));
    if (earlier) {
        const Moment own = *std::exchange(stop.moment, earlier);
        Moment& moment = *stop.moment;
        for (const world::Event& event : own.history.eventsUpTo()) {
            const std::size_t count = moment.history.size();
            moment.history.add(
                {std::max(event.seconds, count == 0 ? 0 : moment.history[count - 1].seconds), event.action});
        }
        moment.seconds = std::max(moment.seconds, own.seconds);
    }
    return stop;
}

/// Routes are edited by hand, so a slip is worth placing.
void checkSyntax(std::string_view text) {
    try {
        std::ignore = Json::parse(text, [](int, Json::parse_event_t, const Json&) { return false; });
    } catch (const Json::parse_error& error) {
        const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
        throw Error(fmt::format("line {} is not valid JSON", line));
    } catch (const Json::out_of_range&) {
        throw Error("a number in it is too large");
    }
}

Tour tourIn(const Json& json) {
    if (!json.is_object()) {
        throw Error("it is not a JSON object");
    }
    if (numberAt(json, "version", kRouteVersion, 1, 1e9) > kRouteVersion) {
        throw Error("it is from a newer ageview");
    }
    const Json stops = json.value("stops", Json());
    if (!stops.is_array() || stops.empty() || stops.size() > kMostStops) {
        throw Error(fmt::format("\"stops\" must be a list of 1 to {} views", kMostStops));
    }
    Tour tour{.seconds = numberAt(json, "seconds", Tour().seconds, kLeastTourSeconds, kMostTourSeconds)};
    for (const Json& each : stops) {
        try {
            tour.stops.push_back(stopIn(each, tour.stops.empty() ? std::nullopt : tour.stops.back().moment));
        } catch (const Error& error) {
            throw Error(fmt::format("stop {}: {}", tour.stops.size() + 1, error.what()));
        }
        Bookmark& stop = tour.stops.back();
        stop.age = textAt(json, "age");
        stop.name = stop.name.empty() ? fmt::format("Stop {}", tour.stops.size()) : stop.name;
    }
    return tour;
}

} // namespace

std::string routeText(const Tour& tour) {
    const auto line = [](const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); };
    const std::vector<std::vector<world::Event>> added = tour.newEvents();
    std::vector<std::string> stops;
    for (const Bookmark& stop : tour.stops) {
        ViewRequest view;
        requestCamera(view, stop.camera);
        Json json{{"name", stop.name},
                  {"eye", pointJson(*view.eye)},
                  {"look_at", pointJson(*view.lookAt)},
                  {"fov", shortest(view.fovDegrees)}};
        if (view.rollDegrees != 0) {
            json["roll"] = shortest(view.rollDegrees);
        }
        Moment moment = stops.empty() ? tour.start() : Moment{.seconds = stop.moment.value_or(Moment()).seconds};
        moment.history = world::History(added[stops.size()]);
        moment.seconds = std::ceil(moment.seconds * 1000 - 1e-6) / 1000 + 0.0;
        moment.movement = Movement::Fly;
        json.update(toJson(moment));
        stops.push_back(line(json));
    }
    return fmt::format("{{\n  \"version\": {},\n  \"age\": {},\n  \"seconds\": {},\n  \"stops\": [\n    {}\n  ]\n}}\n",
                       kRouteVersion, line(tour.stops.empty() ? "" : tour.stops.front().age), tour.seconds,
                       fmt::join(stops, ",\n    "));
}

Tour readRoute(const fs::path& path) {
    try {
        const std::string text = format::readTextFile(path);
        checkSyntax(text);
        return tourIn(parseShallowJson(text));
    } catch (const Error& error) {
        throw Error(fmt::format("cannot read the route {}: {}", utf8(path), error.what()));
    }
}

} // namespace ageview::viewer
