#include "viewer/view_request.h"

#include "viewer/framing.h"
#include "viewer/isolation.h"
#include "world/targets.h"

#include <fmt/format.h>

namespace ageview::viewer {
namespace {

void frameScenery(const ViewRequest& request, Document& document) {
    // Billboards turn as the camera moves, so the bounds are taken a second time.
    for (int round = 0; round < 2; ++round) {
        document.camera.present(document.pose.sceneryBounds(), plan::meanFacing(document.pose), document.aspect());
        document.update();
    }
    if (!request.settings.farPlane && !document.hasClearView()) {
        reachPast(document, document.pose.sceneryBounds());
    }
}

void placeCamera(const ViewRequest& request, Document& document) {
    const world::Visitor& visitor = document.state().visitor;
    plan::Camera& camera = document.camera;
    if (visitor.presence == world::Visitor::Presence::Walking && request.object.empty()) {
        camera.eye = visitor.walker.eye(1);
        camera.yawRadians = std::atan2(-visitor.steer.facing.x, visitor.steer.facing.y);
        document.movement = request.eye ? Movement::Fly : Movement::Walk;
        return;
    }
    const bool stands = (!request.spawn.empty() || request.object.empty()) && standAtSpawn(document, request.spawn);
    if (!stands && !request.eye) {
        frameScenery(request, document);
    }
}

} // namespace

void applyRequest(const ViewRequest& request, Document& document) {
    const scene::Scene& scene = document.scene;
    for (const auto& [name, sky] : request.sky) {
        document.visibility.overrides.sky[world::objectNamed(scene, name)] = sky;
    }
    for (const std::string& name : request.hidden) {
        document.visibility.overrides.hidden.merge(inspect::spansOfAll(scene, {world::objectNamed(scene, name)}));
    }
    for (const auto& [name, value] : request.variables) {
        world::variableNamed(scene, name);
    }
    if (!request.spawn.empty()) {
        world::spawnPointNamed(scene, request.spawn);
    }
    for (const world::Event& event : request.events) {
        world::requireTarget(scene, event.action);
    }
    document.story = {world::History(request.events), request.seconds};
    document.settings = request.settings;
    document.size = request.size;
    document.camera = {.fovDegrees = request.fovDegrees, .orthographic = request.orthographic};
    document.update();
    if (!request.object.empty()) {
        const scene::ObjectId object = world::objectNamed(scene, request.object);
        const std::set<scene::SpanId> parts = spansToIsolate(document, {object});
        if (parts.empty()) {
            throw Error(fmt::format("\"{}\" has no geometry, nor have its children", request.object));
        }
        document.visibility.isolation = {.subjects = {object}, .parts = parts, .studio = request.studio};
        document.selection.select({{object}});
        document.movement = Movement::Orbit;
        document.update();
    }
    placeCamera(request, document);
    document.camera.eye = request.eye.value_or(document.camera.eye);
    if (request.lookAt) {
        document.camera.lookAt(*request.lookAt);
    }
    document.camera.rollRadians = glm::radians(request.rollDegrees);
    if (document.visibility.isolation) {
        document.visibility.isolation->before = {document.camera};
    }
    document.update();
}

} // namespace ageview::viewer
