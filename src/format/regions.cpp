#include "format/regions.h"

#include "format/limits.h"

#include <fmt/format.h>

namespace ageview::format {
namespace {

/// The plane where `normal` · p equals `distance`, for a normal of any length.
Plane planeAt(const vec3& normal, float distance) {
    const float squared = glm::dot(normal, normal);
    return {normal, squared > 0 ? normal * (distance / squared) : vec3(0)};
}

std::vector<Plane> facesOf(const Box& box) {
    std::vector<Plane> planes;
    for (int axis = 0; axis < 3 && !box.empty(); ++axis) {
        planes.push_back({mat3(1)[axis], box.max});
        planes.push_back({mat3(-1)[axis], box.min});
    }
    return planes;
}

Shape readConvex(Reader& in) {
    Shape shape;
    for (std::size_t count = in.u16(); count > 0; --count) {
        shape.local.planes.push_back({in.vec3(), in.vec3()});
        in.skip(4);
        const vec3 worldNormal = in.vec3();
        shape.world.planes.push_back(planeAt(worldNormal, in.f32()));
    }
    return shape;
}

Shape readSlabs(Reader& in) {
    Shape shape;
    for (std::size_t count = in.u16(); count > 0; --count) {
        const vec3 normal = in.vec3();
        shape.world.planes.push_back(planeAt(-normal, -in.f32()));
        shape.world.planes.push_back(planeAt(normal, in.f32()));
        const vec3 a = in.vec3();
        const vec3 b = in.vec3();
        shape.local.planes.push_back({b - a, b});
        shape.local.planes.push_back({a - b, a});
    }
    return shape;
}

Shape readSphere(Reader& in) {
    Shape shape{.kind = Shape::Kind::Sphere, .local = {.start = in.vec3()}, .world = {.start = in.vec3()}};
    shape.radius = in.f32();
    in.skip(2 * sizeof(vec3));
    return shape;
}

Shape readCylinder(Reader& in) {
    Shape shape{.kind = Shape::Kind::Cylinder};
    shape.local.end = in.vec3();
    shape.local.start = in.vec3();
    shape.radius = in.f32();
    shape.world.start = in.vec3();
    const vec3 axis = in.vec3();
    shape.world.end = shape.world.start + unitOr(axis, kUp) * in.f32();
    in.skip(8);
    return shape;
}

Shape readCone(Reader& in) {
    const bool capped = in.u32() != 0;
    Shape shape{.kind = Shape::Kind::Cone, .local = {.end = -kUp}, .coneRadians = in.f32(), .coneLength = in.f32()};
    shape.coneLength = capped ? shape.coneLength : 0;
    shape.world.start = in.vec3();
    shape.world.end = shape.world.start + in.vec3();
    in.skipMatrix();
    in.skipMatrix();
    in.skip(sizeof(vec4) * (capped ? 5 : 4));
    return shape;
}

std::optional<Shape> readShape(Reader& in, int depth);

Shape readCompound(Reader& in, Shape::Kind kind, int depth) {
    if (depth > limits::kNesting) {
        in.fail(fmt::format("shapes nest deeper than the limit of {}", limits::kNesting));
    }
    Shape shape{.kind = kind};
    for (std::size_t count = in.u16(); count > 0; --count) {
        if (std::optional<Shape> part = readShape(in, depth + 1)) {
            shape.parts.push_back(std::move(*part));
        }
    }
    return shape;
}

std::optional<Shape> readShape(Reader& in, int depth) {
    switch (const Class type = in.type()) {
    case Class::None: return std::nullopt;
    case Class::plConvexIsect: return readConvex(in);
    case Class::plParallelIsect: return readSlabs(in);
    case Class::plSphereIsect: return readSphere(in);
    case Class::plCylinderIsect: return readCylinder(in);
    case Class::plConeIsect: return readCone(in);
    case Class::plBoundsIsect: return Shape{.local = {facesOf(in.bounds())}, .world = {facesOf(in.bounds())}};
    case Class::plUnionIsect: return readCompound(in, Shape::Kind::Union, depth);
    case Class::plIntersectionIsect: return readCompound(in, Shape::Kind::Intersection, depth);
    default: in.fail(fmt::format("a shape was expected, not a {}", nameOf(type)));
    }
}

} // namespace

SoftVolume readSoftVolume(Reader& in, Class type) {
    SoftVolume volume{.base = readInterface(in)};
    in.skip(4); // whether it tracks the listener
    volume.inside = in.f32();
    volume.outside = in.f32();
    if (type == Class::plSoftVolumeSimple) {
        volume.softDistance = in.f32();
        volume.shape = readShape(in, 0);
    } else {
        volume.parts = in.keys();
    }
    return volume;
}

VisRegion readVisRegion(Reader& in) {
    VisRegion region{.base = readInterface(in), .volume = in.key()};
    in.key(); // the engine's visibility manager
    return region;
}

} // namespace ageview::format
