#include "scene/collider.h"

#include <LinearMath/btConvexHullComputer.h>

namespace ageview::scene {
namespace {

TriangleSoup hullOf(const std::vector<vec3>& points) {
    TriangleSoup soup;
    if (points.size() < 3) {
        return soup;
    }
    btConvexHullComputer hull;
    hull.compute(&points.front().x, sizeof(vec3), static_cast<int>(points.size()), 0, 0);
    for (int i = 0; i < hull.vertices.size(); ++i) {
        soup.points.emplace_back(hull.vertices[i].x(), hull.vertices[i].y(), hull.vertices[i].z());
    }
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[face]];
        for (const auto* edge = first->getNextEdgeOfFace(); edge->getNextEdgeOfFace() != first;
             edge = edge->getNextEdgeOfFace()) {
            for (const int corner : {first->getSourceVertex(), edge->getSourceVertex(), edge->getTargetVertex()}) {
                soup.indices.push_back(corner);
            }
        }
    }
    return soup;
}

/// Points on a box, a sphere or a cylinder that reaches from -1 to 1.
std::vector<vec3> outlineOf(Physical::Shape shape) {
    if (shape == Physical::Shape::Box) {
        const std::array<vec3, 8> corners = Box{vec3(-1), vec3(1)}.corners();
        return {corners.begin(), corners.end()};
    }
    constexpr int kSides = 16;
    const int rings = shape == Physical::Shape::Sphere ? kSides / 2 : 1;
    std::vector<vec3> points;
    for (int ring = 0; ring <= rings; ++ring) {
        const float latitude = kPi * static_cast<float>(ring) / static_cast<float>(rings);
        const float radius = shape == Physical::Shape::Sphere ? std::sin(latitude) : 1;
        for (int side = 0; side < kSides; ++side) {
            const float angle = 2 * kPi * static_cast<float>(side) / kSides;
            points.emplace_back(radius * std::cos(angle), radius * std::sin(angle), std::cos(latitude));
        }
    }
    return points;
}

} // namespace

TriangleSoup trianglesOf(const Physical& physical) {
    if (physical.shape == Physical::Shape::Triangles) {
        return {physical.points, physical.indices};
    }
    if (physical.shape == Physical::Shape::Hull) {
        return hullOf(physical.points);
    }
    TriangleSoup soup = hullOf(outlineOf(physical.shape));
    for (vec3& point : soup.points) {
        point = physical.center + point * physical.halfSize;
    }
    return soup;
}

Box boundsOf(const Physical& physical) {
    if (physical.shape != Physical::Shape::Triangles && physical.shape != Physical::Shape::Hull) {
        return {physical.center - glm::abs(physical.halfSize), physical.center + glm::abs(physical.halfSize)};
    }
    Box bounds;
    for (const vec3& point : physical.points) {
        bounds.add(point);
    }
    return bounds;
}

} // namespace ageview::scene
