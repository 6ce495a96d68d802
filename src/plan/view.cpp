#include "plan/view.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace ageview::plan {
namespace {

using scene::RenderedMap;

/// `slopes` are the tangents of half the horizontal and vertical angles.
mat4 endlessPerspective(vec2 slopes, float hither) {
    // Infinity maps to just short of the far plane, or rounding would clip very distant things.
    constexpr float kEpsilon = 1e-6F;
    mat4 projection(0);
    projection[0][0] = 1 / slopes.x;
    projection[1][1] = 1 / slopes.y;
    projection[2] = {0, 0, kEpsilon - 1, -1};
    projection[3][2] = (kEpsilon - 2) * hither;
    return projection;
}

float farthestDepth(const world::Pose& pose, const Camera& camera) {
    float farthest = 1;
    for (const world::SpanPose& span : pose.spans) {
        if (span.absence == scene::Absence::None && !span.bounds.empty()) {
            farthest = std::max(farthest, glm::distance(span.bounds.center(), camera.eye) + span.bounds.radius());
        }
    }
    return farthest;
}

vec3 clearColorFor(const world::Pose& pose, const Settings& settings) {
    if (settings.mode == ViewMode::Overdraw) {
        return vec3(0);
    }
    constexpr vec3 kBehindLines{0.067F, 0.075F, 0.09F};
    return settings.background.value_or(settings.mode == ViewMode::Depth        ? vec3(0)
                                        : settings.mode == ViewMode::HiddenLine ? kBehindLines
                                                                                : pose.environment.clearColor);
}

/// Maps are drawn upside down, so that their first row is the top, like that of any other texture.
View mapView(const world::Pose& pose, scene::TextureId map, float outerYon) {
    const RenderedMap& source = *pose.scene().textures[map].rendered();
    View view{.crop = glm::scale(mat4(1), {1, -1, 1}),
              .hither = source.hither > 0 ? source.hither : kHither,
              .yon = source.yon > source.hither ? source.yon : outerYon,
              .clearColor = source.clearColor,
              .fog = pose.environment.fog,
              .pixelsHigh = static_cast<float>(std::max(source.size.x, source.size.y)),
              .size = source.size,
              .target = map};
    if (source.fogStart >= 0) {
        view.fog = {format::Fog::Kind::Linear, view.yon * (1 - source.fogStart), view.yon, 1, source.clearColor};
    }
    return view;
}

} // namespace

mat4 View::worldToCamera() const {
    return glm::scale(mat4(1), {1, 1, -1}) * (allRound ? lookingAlong(eye(), {0, 1, 0}, kUp) : worldToEye);
}

float View::feetAtDepth(float depth) const {
    const float ndc = 2 * depth - 1;
    return orthographic ? (projection[3][2] - ndc) / projection[2][2] : projection[3][2] / (ndc + projection[2][2]);
}

View mainView(const world::Pose& pose, const Camera& camera, const Settings& settings, float aspect) {
    View view{.worldToEye = lookingAlong(camera.eye, camera.forward(), camera.up()),
              .orthographic = camera.orthographic,
              .allRound = settings.allRound,
              .yon = settings.farPlane.value_or(pose.environment.yon),
              .clearColor = clearColorFor(pose, settings),
              .fog = pose.environment.fog};
    const vec2 slopes = std::tan(glm::radians(camera.fovDegrees) / 2) * vec2(aspect, 1);
    if (camera.orthographic) {
        const vec2 half = slopes * camera.focusDistance;
        view.projection = glm::ortho(-half.x, half.x, -half.y, half.y, kHither, 1.01F * farthestDepth(pose, camera));
    } else {
        view.projection = endlessPerspective(slopes, kHither);
    }
    return view;
}

View flatMapView(const world::Pose& pose, scene::TextureId map, const View& outer) {
    const RenderedMap& source = *pose.scene().textures[map].rendered();
    const mat4& root = pose.objects[source.root];
    View view = mapView(pose, map, outer.yon);
    if (source.kind == RenderedMap::Kind::Camera) {
        view.kind = View::Kind::Camera;
        view.worldToEye = lookingAlong(translationOf(root), -unitOr(root[2], kUp), kUp);
        view.projection = endlessPerspective(glm::tan(glm::radians(source.fovDegrees) / 2.0F), view.hither);
    } else {
        view.kind = View::Kind::Mirror;
        view.worldToEye = outer.worldToEye * glm::scale(root, {1, 1, -1}) * inverseOrIdentity(root);
        view.orthographic = outer.orthographic;
        view.allRound = outer.allRound;
        const vec2 slopes = 1.0F / vec2(outer.projection[0][0], outer.projection[1][1]);
        view.projection = outer.orthographic ? outer.projection : endlessPerspective(slopes, view.hither);
    }
    return view;
}

View dialogView(const world::Pose& pose, Id<scene::Dialog> dialog, float aspect) {
    const scene::Dialog& source = pose.scene().dialogs[dialog];
    const float hither = source.camera->hither > 0 ? source.camera->hither : kHither;
    return {.kind = View::Kind::Dialog,
            .worldToEye = source.worldToEye,
            .projection = endlessPerspective(source.slope() * vec2(aspect, 1), hither),
            .hither = hither,
            .yon = source.camera->yon,
            .fog = pose.environment.fog,
            .dialog = dialog};
}

View cubeFaceView(const world::Pose& pose, scene::TextureId map, int face, const Settings& settings) {
    const std::array<vec3, 6> forwards{{{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}, kUp, -kUp}};
    const std::array<vec3, 6> ups{{kUp, kUp, kUp, kUp, {0, -1, 0}, {0, 1, 0}}};
    const RenderedMap& source = *pose.scene().textures[map].rendered();
    const vec3 eye = source.root ? translationOf(pose.objects[source.root]) : source.position;
    View view = mapView(pose, map, settings.farPlane.value_or(pose.environment.yon));
    view.kind = View::Kind::CubeFace;
    view.face = face;
    view.worldToEye = lookingAlong(eye, forwards[face], ups[face]);
    view.projection = endlessPerspective(vec2(1), view.hither);
    return view;
}

mat4 lookingAlong(const vec3& eye, const vec3& forward, const vec3& up) {
    const vec3 right = unitOr(glm::cross(forward, up), {1, 0, 0});
    return glm::translate(mat4(glm::transpose(mat3(right, glm::cross(right, forward), -forward))), -eye);
}

Box clipBoundsOf(const Box& bounds, const mat4& worldToClip) {
    constexpr float kLeastW = 1e-3F;
    std::array<vec4, 8> corners{};
    std::ranges::transform(bounds.corners(), corners.begin(),
                           [&](const vec3& at) { return worldToClip * vec4(at, 1); });
    const bool allInFront = std::ranges::all_of(corners, [](const vec4& corner) { return corner.w >= kLeastW; });
    Box seen;
    for (const vec4& front : corners) {
        if (front.w < kLeastW) {
            continue;
        }
        seen.add(vec3(front) / front.w);
        for (const vec4& behind : std::span(corners).first(allInFront ? 0 : corners.size())) {
            if (behind.w < kLeastW) {
                seen.add(vec3(glm::mix(front, behind, (front.w - kLeastW) / (front.w - behind.w))) / kLeastW);
            }
        }
    }
    return {glm::clamp(seen.min, -1.0F, 1.0F), glm::clamp(seen.max, -1.0F, 1.0F)};
}

mat4 cropTo(Extent corner, Extent part, Extent whole) {
    const vec2 center = (vec2(2 * corner + part) / vec2(whole) - 1.0F) * vec2(1, -1);
    return glm::translate(glm::scale(mat4(1), {vec2(whole) / vec2(part), 1}), {-center, 0});
}

Frustum::Frustum(const mat4& worldToClip) {
    const mat4 rows = glm::transpose(worldToClip);
    std::size_t i = 0;
    for (const vec4& plane :
         {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3] + rows[2]}) {
        std::tie(x_[i], y_[i], z_[i], w_[i]) = std::tuple(plane.x, plane.y, plane.z, plane.w);
        ++i;
    }
}

bool Frustum::isInside(const Box& bounds, float share) const {
    const vec3 center = bounds.center();
    const vec3 slack = bounds.size() * share;
    int outside = 0;
    for (std::size_t i = 0; i < kLanes; ++i) {
        const float inside = x_[i] * center.x + y_[i] * center.y + z_[i] * center.z + w_[i] +
                             std::abs(x_[i]) * slack.x + std::abs(y_[i]) * slack.y + std::abs(z_[i]) * slack.z;
        outside |= inside >= 0 ? 0 : 1;
    }
    return outside == 0;
}

} // namespace ageview::plan
