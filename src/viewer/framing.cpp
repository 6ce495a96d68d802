#include "viewer/framing.h"

#include "inspect/bounds.h"
#include "scene/exits.h"
#include "viewer/isolation.h"

namespace ageview::viewer {
namespace {

/// What has no geometry is still somewhere.
Box surroundingsOf(const Document& document, const Subject& subject) {
    constexpr float kRoomFeet = 3;
    if (const Box bounds = inspect::boundsOf(document.pose, subject); !bounds.empty()) {
        return bounds;
    }
    Box place;
    if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        place.add(translationOf(document.pose.objects[*object]));
    } else if (const auto* light = std::get_if<scene::LightId>(&subject)) {
        place.add(document.pose.lights[*light].position());
    } else if (const auto* record = std::get_if<format::RecordId>(&subject)) {
        const scene::ObjectId owner = inspect::objectBehind(document.scene, *record);
        return owner ? surroundingsOf(document, owner) : place;
    }
    return place.grown(kRoomFeet);
}

Box boundsToFrame(const Document& document, const std::vector<Subject>& subjects) {
    if (subjects.empty()) {
        return inspect::mainBounds(document.pose);
    }
    Box bounds;
    for (const Subject& subject : subjects) {
        bounds.add(surroundingsOf(document, subject));
    }
    // With a little of what is around it, so that one can tell where it is.
    return bounds.empty() ? bounds : bounds.grown(0.5F + 0.1F * bounds.radius());
}

} // namespace

void frame(Document& document, const std::vector<Subject>& subjects) {
    if (document.visibility.isolation) {
        return frameIsolation(document);
    }
    const Box bounds = boundsToFrame(document, subjects);
    if (bounds.empty()) {
        return;
    }
    document.movement = document.movement == Movement::Walk ? Movement::Fly : document.movement;
    document.camera.frame(bounds, document.aspect());
    if (!document.hasClearView()) {
        reachPast(document, bounds);
    }
}

void lookAlong(Document& document, const vec3& direction, const std::vector<Subject>& subjects) {
    if (!document.visibility.isolation) {
        document.beforeMap = document.beforeMap.value_or(document.vantage());
        document.movement = Movement::Fly;
    }
    document.camera.orthographic = true;
    document.camera.lookAt(document.camera.eye + 100.0F * direction);
    frame(document, subjects);
}

void reachPast(Document& document, const Box& bounds) {
    const float needed = bounds.empty() ? 0 : glm::distance(document.camera.eye, bounds.center()) + bounds.radius();
    if (needed > document.settings.farPlane.value_or(document.scene.environment.yon)) {
        document.settings.farPlane = 2 * needed;
    }
}

bool standAtSpawn(Document& document, std::string_view name) {
    const scene::ObjectId point = arrivalSpawnPoint(document.scene, name);
    const std::optional<mat4> place = point ? document.pose.objects[point] : firstTravelPoint(document.scene);
    if (place) {
        document.camera.standAt(*place);
    }
    return place.has_value();
}

} // namespace ageview::viewer
