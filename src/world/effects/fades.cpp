#include "world/effects/fades.h"

namespace ageview::world {
namespace {

float factorAt(const format::DistanceFade& fade, float feet) {
    if (feet < fade.nearOpaque) {
        return saturate((feet - fade.nearClear) / (fade.nearOpaque - fade.nearClear));
    }
    return feet <= fade.farOpaque ? 1
                                  : saturate((fade.farClear - feet) / std::max(fade.farClear - fade.farOpaque, 0.0F));
}

bool blocksSight(const Span& span) {
    return span.renderLevel < format::render_level::kFramebuffer || span.has(format::span_prop::kBlocksSight);
}

/// As in the engine, the back of a face stops nothing.
bool crosses(const Mesh& mesh, const vec3& from, const vec3& to) {
    for (std::size_t i = 0; i < mesh.triangleCount(); ++i) {
        const auto [a, b, c] = mesh.triangle(i);
        if (glm::dot(glm::cross(b - a, c - a), from - a) > 0 && crossing(from, to, {a, b, c}) < 1) {
            return true;
        }
    }
    return false;
}

/// The engine casts one ray and fades over time. With no past to fade from, a few rays side by side soften the edge.
float shareInSight(const Fade& fade, const vec3& target, const Pose& pose, const Viewpoint& viewpoint) {
    constexpr float kSpread = 0.3F;
    std::vector<vec3> clear{viewpoint.eye};
    for (const vec3& side : {viewpoint.right(), -viewpoint.right(), viewpoint.up, -viewpoint.up}) {
        clear.push_back(viewpoint.eye + kSpread * side);
    }
    const auto rays = static_cast<float>(clear.size());
    for (const SpanId id : pose.spans.ids()) {
        const SpanPose& placed = pose.spans[id];
        if (placed.absence != Absence::None || !placed.bounds.grown(kSpread).meetsSegment(viewpoint.eye, target)) {
            continue;
        }
        if (const Span& span = pose.scene().spans[id]; span.object != fade.object && !placed.sky && blocksSight(span)) {
            const mat4 toLocal = inverseOrIdentity(placed.localToWorld);
            std::erase_if(clear, [&](const vec3& eye) {
                return crosses(pose.meshOf(id), transformPoint(toLocal, eye), transformPoint(toLocal, target));
            });
        }
    }
    return static_cast<float>(clear.size()) / rays;
}

} // namespace

float fadeFactor(const Fade& fade, const Pose& pose, const Viewpoint& viewpoint) {
    const Object& object = pose.scene().objects[fade.object];
    Box bounds;
    for (const SpanId span : object.spans) {
        bounds.add(pose.spans[span].bounds);
    }
    const vec3 origin = translationOf(pose.objects[fade.object]);
    if (const auto* distance = std::get_if<const format::DistanceFade*>(&fade.rule)) {
        return factorAt(**distance, glm::distance(origin, viewpoint.eye));
    }
    if (bounds.empty() ||
        (!viewpoint.allRound && glm::dot(bounds.center() - viewpoint.eye, viewpoint.forward) < -bounds.radius())) {
        return 1; // It is behind the viewer.
    }
    const bool atCenter =
        std::get<const format::GlareFade*>(fade.rule)->modifier.flags.has(format::GlareFade::kAtCenter);
    return shareInSight(fade, atCenter ? bounds.center() : origin, pose, viewpoint);
}

float bubbleFade(const Box& bounds, const Viewpoint& viewpoint) {
    return saturate(glm::distance(bounds.center(), viewpoint.eye) / (maxComponent(bounds.size()) / 2) - 1);
}

} // namespace ageview::world
