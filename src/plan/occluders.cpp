#include "plan/occluders.h"

#include <algorithm>

namespace ageview::plan {
namespace {

using CullPolygon = format::Occluder::Polygon;

std::optional<Pyramid> pyramidOf(const CullPolygon& polygon, const mat4& toWorld, const vec3& eye) {
    const vec3 center = transformPoint(toWorld, polygon.center);
    const vec3 normal = unitOr(normalMatrix(toWorld) * polygon.normal, vec3(0));
    const float facing = glm::dot(normal, unitOr(eye - center, vec3(0)));
    const bool hole = (polygon.flags & CullPolygon::Hole) != 0;
    const bool fromBehind = facing < -0.1F && (hole || (polygon.flags & CullPolygon::TwoSided) != 0);
    if (polygon.vertices.size() < 3 || (!fromBehind && (hole || facing < 0.1F))) {
        return std::nullopt;
    }
    const vec3 away = fromBehind ? normal : -normal;
    Pyramid pyramid{glm::distance(eye, center), hole, {vec4(away, -glm::dot(away, center))}};
    for (vec3 from = transformPoint(toWorld, polygon.vertices.back()); const vec3& vertex : polygon.vertices) {
        const vec3 to = transformPoint(toWorld, vertex);
        vec3 side = glm::cross(std::exchange(from, to) - eye, to - eye);
        side = glm::dot(side, center - eye) < 0 ? -side : side;
        if (side != vec3(0)) {
            pyramid.planes.emplace_back(side, -glm::dot(side, eye));
        }
    }
    return pyramid.planes.size() > 3 && std::isfinite(pyramid.distance) ? std::optional(pyramid) : std::nullopt;
}

Box worldBoundsOf(const CullPolygon& polygon, const mat4& toWorld) {
    Box bounds;
    for (const vec3& vertex : polygon.vertices) {
        bounds.add(transformPoint(toWorld, vertex));
    }
    return bounds;
}

/// The nearest, as many as the engine's tree has room for.
std::vector<Pyramid> pyramidsFor(const world::Pose& pose, const world::VisSet& visSet, const View& view) {
    constexpr std::size_t kMostPolygons = 300;
    constexpr std::size_t kMostPlanes = 250;
    const vec3 eye = view.eye();
    const Frustum frustum(view.projection * view.worldToEye);
    std::vector<Pyramid> pyramids;
    for (const scene::Occluder& occluder : pose.scene().occluders) {
        if (!visSet.shows(occluder.visRegions)) {
            continue;
        }
        const mat4 toWorld = occluder.carrier ? pose.objects[occluder.carrier] : mat4(1);
        for (const CullPolygon& polygon : occluder.stored->polygons) {
            if (!frustum.touches(worldBoundsOf(polygon, toWorld))) {
                continue;
            }
            if (std::optional<Pyramid> pyramid = pyramidOf(polygon, toWorld, eye)) {
                pyramids.push_back(std::move(*pyramid));
            }
        }
    }
    std::ranges::stable_sort(pyramids, {}, &Pyramid::distance);
    pyramids.resize(std::min(pyramids.size(), kMostPolygons));
    std::vector<Pyramid> kept;
    for (std::size_t planes = 0; Pyramid & pyramid : pyramids) {
        if (pyramid.hole || planes < kMostPlanes) {
            planes += pyramid.hole ? 0 : pyramid.planes.size();
            kept.push_back(std::move(pyramid));
        }
    }
    return kept;
}

} // namespace

Occluders::Occluders(const world::Pose& pose, const world::VisSet& visSet, const View& view)
    : pyramids_(pyramidsFor(pose, visSet, view)) {}

} // namespace ageview::plan
