#include "viewer/framing.h"

#include "scene/exits.h"

namespace ageview::viewer {
namespace {

Box boundsOf(const Document& document, const Subject& subject) {
    const world::Pose& pose = document.pose;
    if (inspect::isNothing(subject)) {
        return pose.sceneryBounds();
    }
    Box bounds;
    for (const scene::SpanId span : inspect::spansOf(document.scene, subject)) {
        bounds.add(pose.spans[span].bounds);
    }
    // What has no geometry is still somewhere.
    std::optional<vec3> place;
    if (const auto* object = std::get_if<scene::ObjectId>(&subject)) {
        place = translationOf(pose.objects[*object]);
    } else if (const auto* light = std::get_if<scene::LightId>(&subject)) {
        place = pose.lights[*light].position();
    }
    return bounds.empty() && place ? Box{*place - 3.0F, *place + 3.0F} : bounds;
}

} // namespace

void frame(Document& document, const Subject& subject) {
    const Box bounds = boundsOf(document, subject);
    document.movement = document.movement == Movement::Walk ? Movement::Fly : document.movement;
    document.camera.frame(bounds, document.aspect());
    reachPast(document, bounds);
}

void lookFromAbove(Document& document) {
    document.camera.orthographic = true;
    document.camera.yawRadians = 0;
    document.camera.pitchRadians = -kPi / 2;
    frame(document, {});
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

std::set<scene::SpanId> spansToIsolate(const Document& document, const Subject& subject) {
    const std::vector<scene::SpanId> spans = inspect::spansOf(document.scene, subject);
    std::set<scene::SpanId> shown(spans.begin(), spans.end());
    std::erase_if(shown, [&](scene::SpanId span) { return hiddenByAge(document.pose.spans[span].absence); });
    return shown.empty() ? std::set(spans.begin(), spans.end()) : shown;
}

void isolate(Document& document, const Subject& subject) {
    const std::set<scene::SpanId> parts = spansToIsolate(document, subject);
    if (parts.empty()) {
        return;
    }
    endIsolation(document);
    document.visibility.isolation = {subject, parts, {}, {}, document.camera, document.movement};
    document.movement = Movement::Orbit;
    document.update();
    frame(document, {});
}

void endIsolation(Document& document) {
    if (const std::optional<Isolation> isolation = std::exchange(document.visibility.isolation, std::nullopt)) {
        document.camera = isolation->cameraBefore;
        document.movement = isolation->movementBefore;
    }
}

} // namespace ageview::viewer
