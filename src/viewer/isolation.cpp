#include "viewer/isolation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ageview::viewer {
namespace {

/// From above and to one side of the front. Something flat is seen from the side that it faces.
void takeThreeQuarterView(Document& document) {
    constexpr float kStudioFovDegrees = 40;
    constexpr float kSidewaysRadians = 0.55F;
    document.camera = {.fovDegrees = kStudioFovDegrees};
    document.movement = Movement::Orbit;
    document.update();
    const vec3 facing = plan::meanFacing(document.pose);
    const vec2 front = glm::length(vec2(facing)) > 0.4F ? glm::normalize(vec2(facing)) : vec2(0, -1);
    const vec3 level = glm::rotate(mat4(1), kSidewaysRadians, kUp) * vec4(front, 0, 0);
    document.camera.eye = level + kUp * (facing.z < -0.5F ? -0.6F : facing.z > 0.5F ? 0.75F : 0.5F);
    document.camera.lookAt(vec3(0));
    // Billboards turn as the camera moves, so the bounds are taken a second time.
    for (int round = 0; round < 2; ++round) {
        frameIsolation(document);
        document.update();
    }
}

} // namespace

std::set<scene::SpanId> spansToIsolate(const Document& document, const std::vector<Subject>& subjects) {
    const std::set<scene::SpanId> all = inspect::spansOfAll(document.scene, subjects);
    std::set<scene::SpanId> shown = all;
    std::erase_if(shown, [&](scene::SpanId span) {
        return hiddenByAge(document.pose.appearance().absenceOf(document.scene, document.scene.spans[span]));
    });
    return shown.empty() ? all : shown;
}

void setIsolation(Document& document, std::optional<Isolation> isolation) {
    std::optional<Isolation>& present = document.visibility.isolation;
    const std::optional<Isolation> old = std::exchange(present, std::move(isolation));
    if (!present) {
        if (old) {
            document.camera = old->before.camera;
            document.movement = old->before.movement;
        }
        return;
    }
    present->before = old ? old->before : document.vantage();
    if (!old || old->subjects != present->subjects || old->part != present->part || old->layer != present->layer) {
        document.selection.select({present->subjects, present->part, present->layer});
    }
    if (!old || old->shown() != present->shown()) {
        takeThreeQuarterView(document);
    }
}

void frameIsolation(Document& document) {
    // Room for the controls that float over the picture, and for what turns.
    constexpr float kRoom = 1.15F;
    const Box bounds = isolatedBounds(document);
    std::vector<vec3> points;
    for (const scene::SpanId span : document.visibility.overrides.isolated) {
        const scene::Mesh& mesh = document.pose.meshOf(span);
        const bool liesElsewhere = static_cast<bool>(document.scene.spans[span].water);
        for (std::uint32_t i = 0; i < mesh.vertexCount && !liesElsewhere; ++i) {
            const vec3 point =
                transformPoint(document.pose.spans[span].localToWorld, mesh.vertices->positions[mesh.firstVertex + i]);
            points.push_back(glm::mix(bounds.center(), glm::clamp(point, bounds.min, bounds.max), kRoom));
        }
        if (liesElsewhere) {
            std::ranges::copy(document.pose.spans[span].bounds.corners(), std::back_inserter(points));
        }
    }
    document.camera.frame(bounds, points, document.aspect());
}

Box isolatedBounds(const Document& document) {
    Box bounds;
    for (const scene::SpanId span : document.visibility.overrides.isolated) {
        bounds.add(document.pose.spans[span].bounds);
    }
    return bounds;
}

} // namespace ageview::viewer
