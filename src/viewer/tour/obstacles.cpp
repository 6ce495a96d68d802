#include "viewer/tour/obstacles.h"

#include "world/effects/water.h"

namespace ageview::viewer {
namespace {

/// Particles, glows and rays of light are not; glass is.
bool isSubstantial(const scene::Scene& scene, const scene::Span& span) {
    return span.water || (span.mainView && span.material && span.lighting() != scene::Lighting::VertexPreshaded &&
                          scene.materials[span.material].passes.front().blend.destination != scene::BlendFactor::One);
}

} // namespace

Obstacles::Obstacles(const world::Pose& pose, const Box& region, double seconds)
    : tree_(gather(pose, region, seconds)) {}

scene::TriangleSoup Obstacles::gather(const world::Pose& pose, const Box& region, double seconds) {
    constexpr int kMoments = 12;
    constexpr std::size_t kMostMovedTriangles = 500'000;
    scene::TriangleSoup soup;
    world::Pose later = pose;
    std::size_t most = std::numeric_limits<std::size_t>::max();
    for (int moment = 0; moment < kMoments && triangles_.size() < most; ++moment) {
        for (const scene::SpanId id : pose.spans.ids()) {
            const world::SpanPose& placed = later.spans[id];
            if (placed.absence == scene::Absence::None && !placed.sky && placed.bounds.overlaps(region) &&
                (moment == 0 || placed.localToWorld != pose.spans[id].localToWorld) &&
                isSubstantial(pose.scene(), pose.scene().spans[id])) {
                add(later, id, soup);
            }
        }
        most = std::min(most, triangles_.size() + kMostMovedTriangles);
        // Unevenly, or something that turns could be caught at the same angle each time.
        later.update(pose.appearance(), pose.overrides(),
                     pose.seconds() + seconds * glm::fract(0.618034 * (moment + 1)), {region.center()});
    }
    return soup;
}

void Obstacles::add(const world::Pose& pose, scene::SpanId id, scene::TriangleSoup& soup) {
    const scene::WaterId water = pose.scene().spans[id].water;
    const scene::Mesh& mesh = pose.meshOf(id);
    for (std::size_t i = 0; i < mesh.triangleCount(); ++i) {
        Triangle corners = mesh.triangle(i);
        for (vec3& corner : corners) {
            corner = transformPoint(pose.spans[id].localToWorld, corner);
            corner.z = water ? world::waterHeight(pose.scene().waters[water], pose) : corner.z;
        }
        const float area = glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) / 2;
        if (area > 0 && area < kInfinity) {
            triangles_.push_back({.squareFeet = area, .water = static_cast<bool>(water)});
            for (const vec3& corner : corners) {
                soup.indices.push_back(static_cast<std::uint32_t>(soup.points.size()));
                soup.points.push_back(corner);
            }
        }
    }
}

std::optional<Obstacles::Sight> Obstacles::look(const vec3& from, const vec3& direction, float feet) const {
    const std::optional<world::TriangleTree::Hit> hit = tree_.cast(from, from + feet * direction);
    if (!hit) {
        return std::nullopt;
    }
    Sight sight = triangles_[hit->triangle];
    sight.feet = hit->share * feet;
    return sight;
}

bool Obstacles::block(const vec3& from, const vec3& to) const {
    return from != to && tree_.cast(from, to);
}

float Obstacles::clearanceAt(const vec3& point, float most) const {
    float nearest = most;
    tree_.forEachNear(Box{point, point}.grown(most), [&](const Triangle& triangle) {
        nearest = std::min(nearest, glm::distance(world::nearestPoint(triangle, point), point));
    });
    return nearest;
}

} // namespace ageview::viewer
