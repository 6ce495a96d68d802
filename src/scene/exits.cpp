#include "scene/exits.h"

#include "base/text.h"
#include "scene/scripts/stock_scripts.h"

namespace ageview::scene {

std::vector<Link> linksOf(const Scene& scene, RecordId record) {
    std::vector<Link> links;
    if (const ResponderId id = scene.wiring.idAt<Responder>(record)) {
        for (const Responder::State& state : scene.wiring.responders[id].states) {
            for (const Responder::Command& command : state.commands) {
                if (const auto* link = std::get_if<Link>(&command.message.body)) {
                    links.push_back(*link);
                }
            }
        }
    } else if (const ScriptId scriptId = scene.wiring.idAt<Script>(record)) {
        const Script& script = scene.wiring.scripts[scriptId];
        if (const std::optional<Book> book =
                script.stock && script.stock->book ? script.stock->book(scene, script) : std::nullopt) {
            links.push_back(book->destination);
        }
    }
    return links;
}

std::map<Link, RecordId> exitsOf(const Scene& scene) {
    std::map<Link, RecordId> exits;
    for (const auto& [record, receiver] : scene.wiring.receivers) {
        for (const Link& link : linksOf(scene, record)) {
            exits.emplace(link, record);
        }
    }
    return exits;
}

ObjectId findSpawnPoint(const Scene& scene, std::string_view name) {
    for (const auto matches : {equalsIgnoringCase, containsIgnoringCase}) {
        for (const ObjectId id : scene.spawnPoints) {
            if (!name.empty() && matches(scene.objects[id].origin.name, name)) {
                return id;
            }
        }
    }
    return {};
}

ObjectId arrivalSpawnPoint(const Scene& scene, std::string_view name) {
    for (const std::string_view each : {name, std::string_view("LinkInPointDefault")}) {
        if (const ObjectId id = findSpawnPoint(scene, each)) {
            return id;
        }
    }
    return scene.spawnPoints.empty() ? ObjectId() : scene.spawnPoints.front();
}

std::optional<mat4> firstTravelPoint(const Scene& scene) {
    if (scene.travelPoints.empty()) {
        return std::nullopt;
    }
    const format::TravelPoint& point = scene.travelPoints.front();
    const vec3 ahead = point.neighbours.empty()
                           ? vec3(0, 1, 0)
                           : scene.travelPoints[point.neighbours.front()].position - point.position;
    const mat4 onFloor = glm::translate(mat4(1), point.position - format::TravelPoint::kHeight * kUp);
    return glm::rotate(onFloor, std::atan2(ahead.x, -ahead.y), kUp);
}

} // namespace ageview::scene
