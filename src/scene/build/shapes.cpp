#include "scene/build/shapes.h"

namespace ageview::scene {
namespace {

using format::Isect;

/// The plane where `normal` · p equals `distance`, for a normal of any length.
Shape::Plane planeAt(const vec3& normal, float distance) {
    const float squared = glm::dot(normal, normal);
    return {normal, squared > 0 ? normal * (distance / squared) : vec3(0)};
}

std::vector<Shape::Plane> facesOf(const Box& box) {
    std::vector<Shape::Plane> planes;
    for (int axis = 0; axis < 3 && !box.empty(); ++axis) {
        planes.push_back({mat3(1)[axis], box.max});
        planes.push_back({mat3(-1)[axis], box.min});
    }
    return planes;
}

Shape convexOf(const Isect& isect) {
    Shape shape{.local = {facesOf(isect.localBounds.box())}, .world = {facesOf(isect.worldBounds.box())}};
    for (const Isect::Plane& plane : isect.planes) {
        shape.local.planes.push_back({plane.normal, plane.point});
        shape.world.planes.push_back(planeAt(plane.worldNormal, plane.worldDistance));
    }
    for (const Isect::Slab& slab : isect.slabs) {
        shape.local.planes.push_back({slab.pointB - slab.pointA, slab.pointB});
        shape.local.planes.push_back({slab.pointA - slab.pointB, slab.pointA});
        shape.world.planes.push_back(planeAt(-slab.worldNormal, -slab.min));
        shape.world.planes.push_back(planeAt(slab.worldNormal, slab.max));
    }
    return shape;
}

Shape compoundOf(const Isect& isect, Shape::Kind kind) {
    Shape shape{.kind = kind};
    for (const Isect& stored : isect.parts) {
        if (std::optional<Shape> part = shapeOf(stored)) {
            shape.parts.push_back(std::move(*part));
        }
    }
    return shape;
}

} // namespace

std::optional<Shape> shapeOf(const Isect& isect) {
    using enum format::Class;
    const Isect::Cylinder& cylinder = isect.cylinder;
    const Isect::Cone& cone = isect.cone;
    switch (isect.type) {
    case plConvexIsect:
    case plParallelIsect:
    case plBoundsIsect: return convexOf(isect);
    case plSphereIsect:
        return Shape{.kind = Shape::Kind::Sphere,
                     .local = {.start = isect.sphere.center},
                     .world = {.start = isect.sphere.worldCenter},
                     .radius = isect.sphere.radius};
    case plCylinderIsect:
        return Shape{.kind = Shape::Kind::Cylinder,
                     .local = {.start = cylinder.bottom, .end = cylinder.top},
                     .world = {.start = cylinder.worldBottom,
                               .end = cylinder.worldBottom + unitOr(cylinder.worldAxis, kUp) * cylinder.length},
                     .radius = cylinder.radius};
    case plConeIsect:
        return Shape{.kind = Shape::Kind::Cone,
                     .local = {.end = -kUp},
                     .world = {.start = cone.worldTip, .end = cone.worldTip + cone.worldAxis},
                     .coneRadians = cone.radians,
                     .coneLength = cone.capped != 0 ? cone.length : 0};
    case plUnionIsect: return compoundOf(isect, Shape::Kind::Union);
    case plIntersectionIsect: return compoundOf(isect, Shape::Kind::Intersection);
    default: return std::nullopt;
    }
}

} // namespace ageview::scene
