#include "render/shot.h"

#include "base/suggestion.h"
#include "base/text.h"

#include <fmt/format.h>

namespace ageview::render {
namespace {

using scene::ObjectId;

/// The end of a message about a name that is not among a few.
std::string alternativesTo(std::string_view name, const std::vector<std::string_view>& names) {
    const std::string suggestion = didYouMean(name, names);
    return !suggestion.empty() ? suggestion
                               : fmt::format("; it has {}{}", names.empty() ? "none" : "", fmt::join(names, ", "));
}

ObjectId spawnPointNamed(const scene::Scene& scene, const std::string& name) {
    std::vector<std::string_view> names;
    for (const ObjectId id : scene.spawnPoints) {
        if (equalsIgnoringCase(scene.objects[id].origin.name, name)) {
            return id;
        }
        names.push_back(scene.objects[id].origin.name);
    }
    throw Error(fmt::format("{} has no link-in point named \"{}\"{}", scene.name, name, alternativesTo(name, names)));
}

scene::VariableId variableNamed(const scene::Scene& scene, const std::string& name) {
    std::vector<std::string_view> names;
    for (const scene::VariableId id : scene.variables.ids()) {
        if (equalsIgnoringCase(scene.variables[id].name, name)) {
            return id;
        }
        names.push_back(scene.variables[id].name);
    }
    throw Error(fmt::format("{} has no variable named \"{}\"{}", scene.name, name, alternativesTo(name, names)));
}

void frameScenery(const ViewRequest& request, scene::Pose& pose, Shot& shot) {
    const float aspect = static_cast<float>(request.size.x) / static_cast<float>(request.size.y);
    // Billboards turn as the camera moves, so the bounds are taken a second time.
    for (int round = 0; round < 2; ++round) {
        shot.camera.present(pose.sceneryBounds(), meanFacing(pose), aspect);
        pose.update(shot.staging, shot.seconds, shot.camera.viewer());
    }
    if (!request.settings.farPlane) {
        reachPast(pose.sceneryBounds(), pose.scene(), shot);
    }
}

} // namespace

ObjectId objectNamed(const scene::Scene& scene, const std::string& name) {
    if (const ObjectId id = scene.findObject(name)) {
        return id;
    }
    std::vector<std::string_view> names;
    for (const scene::Object& object : scene.objects) {
        names.push_back(object.origin.name);
    }
    throw Error(
        fmt::format("the loaded pages of {} have no object named \"{}\"{}", scene.name, name, didYouMean(name, names)));
}

std::set<scene::SpanId> spansToIsolate(const scene::Pose& pose, const std::vector<scene::SpanId>& spans) {
    std::set<scene::SpanId> shown(spans.begin(), spans.end());
    std::erase_if(shown, [&](scene::SpanId span) { return hiddenByAge(pose.spans[span].absence); });
    return shown.empty() ? std::set(spans.begin(), spans.end()) : shown;
}

void reachPast(const Box& bounds, const scene::Scene& scene, Shot& shot) {
    const float needed = bounds.empty() ? 0 : glm::distance(shot.camera.eye, bounds.center()) + bounds.radius();
    if (needed > shot.settings.farPlane.value_or(scene.environment.yon)) {
        shot.settings.farPlane = 2 * needed;
    }
}

Shot composeShot(const ViewRequest& request, scene::Pose& pose) {
    const scene::Scene& scene = pose.scene();
    Shot shot{.camera = {.fovDegrees = request.fovDegrees, .orthographic = request.orthographic},
              .settings = request.settings,
              .seconds = request.seconds};
    for (const auto& [name, sky] : request.sky) {
        shot.staging.sky[objectNamed(scene, name)] = sky;
    }
    for (const auto& [name, value] : request.variables) {
        shot.staging.variables[variableNamed(scene, name)] = value;
    }
    if (!request.object.empty()) {
        pose.update(shot.staging, shot.seconds, shot.camera.viewer());
        shot.staging.isolated = spansToIsolate(pose, scene.spansOfFamily(objectNamed(scene, request.object)));
        if (shot.staging.isolated.empty()) {
            throw Error(fmt::format("\"{}\" has no geometry, nor have its children", request.object));
        }
    }
    pose.update(shot.staging, shot.seconds, shot.camera.viewer());

    const std::optional<mat4> spawn = !request.spawn.empty()   ? pose.objects[spawnPointNamed(scene, request.spawn)]
                                      : request.object.empty() ? arrivalPoint(pose)
                                                               : std::nullopt;
    if (spawn) {
        shot.camera.standAt(*spawn);
    } else if (!request.eye) {
        frameScenery(request, pose, shot);
    }
    shot.camera.eye = request.eye.value_or(shot.camera.eye);
    if (request.lookAt) {
        shot.camera.lookAt(*request.lookAt);
    }
    pose.update(shot.staging, shot.seconds, shot.camera.viewer());
    return shot;
}

} // namespace ageview::render
