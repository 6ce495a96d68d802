#include "author/records.h"

namespace ageview::author {
namespace {

using format::Shape;

void writeConvex(Writer& out, const Shape& shape) {
    out.type(Class::plConvexIsect);
    out.u16(shape.local.planes.size());
    for (std::size_t i = 0; i < shape.local.planes.size(); ++i) {
        const format::Plane& local = shape.local.planes[i];
        const format::Plane& world = i < shape.world.planes.size() ? shape.world.planes[i] : local;
        out.vec3(local.normal);
        out.vec4({local.point, glm::dot(local.normal, local.point)});
        out.vec4({world.normal, glm::dot(world.normal, world.point)});
    }
}

void writeShape(Writer& out, const Shape& shape) {
    const vec3 axis = shape.world.end - shape.world.start;
    switch (shape.kind) {
    case Shape::Kind::Convex: writeConvex(out, shape); break;
    case Shape::Kind::Sphere:
        out.type(Class::plSphereIsect);
        out.vec3(shape.local.start);
        out.vec4({shape.world.start, shape.radius});
        out.vec3(shape.world.start - shape.radius);
        out.vec3(shape.world.start + shape.radius);
        break;
    case Shape::Kind::Cylinder:
        out.type(Class::plCylinderIsect);
        out.vec3(shape.local.end);
        out.vec4({shape.local.start, shape.radius});
        out.vec3(shape.world.start);
        out.vec4({unitOr(axis, kUp), glm::length(axis)});
        out.zeros(8);
        break;
    case Shape::Kind::Cone:
        out.type(Class::plConeIsect);
        out.u32(shape.coneLength > 0);
        out.plain(vec2(shape.coneRadians, shape.coneLength));
        out.vec3(shape.world.start);
        out.vec3(axis);
        out.matrixAndInverse(mat4(1));
        out.zeros(sizeof(vec4) * (shape.coneLength > 0 ? 5 : 4));
        break;
    case Shape::Kind::Union:
    case Shape::Kind::Intersection:
        out.type(shape.kind == Shape::Kind::Union ? Class::plUnionIsect : Class::plIntersectionIsect);
        out.u16(shape.parts.size());
        for (const Shape& part : shape.parts) {
            writeShape(out, part);
        }
        break;
    }
}

} // namespace

void write(Writer& out, const format::Light& light, Class type) {
    const format::LightValues& values = light.values;
    writeInterface(out, light.base);
    out.vec4({values.ambient, 1});
    out.vec4({values.diffuse, values.intensity});
    out.vec4({values.specular, 1});
    out.matrixAndInverse(light.lightToLocal);
    out.matrixAndInverse(light.lightToWorld);
    out.key(light.projection);
    out.key(light.softVolume);
    out.key(light.sceneNode);
    out.keys(light.visRegions);
    if (type == Class::plLimitedDirLightInfo) {
        out.vec3(light.boxSize);
    }
    if (type == Class::plOmniLightInfo || type == Class::plSpotLightInfo) {
        out.vec3(values.attenuation);
        if (out.game() != Game::Hex) {
            out.f32(values.cutoff);
        }
    }
    if (type == Class::plSpotLightInfo) {
        out.vec3({values.falloff, values.innerRadians, values.outerRadians});
    }
}

void write(Writer& out, const format::Fog& fog, Class /*type*/) {
    out.plain(fog.kind);
    out.vec3({fog.start, fog.end, fog.density});
    out.vec4({fog.color, 1});
}

void write(Writer& out, const format::SoftVolume& volume, Class type) {
    writeInterface(out, volume.base);
    out.u32(0); // It does not track the listener.
    out.plain(vec2(volume.inside, volume.outside));
    if (type != Class::plSoftVolumeSimple) {
        out.keys(volume.parts);
        return;
    }
    out.f32(volume.softDistance);
    if (volume.shape) {
        writeShape(out, *volume.shape);
    } else {
        out.type(Class::None);
    }
}

void write(Writer& out, const format::VisRegion& region, Class /*type*/) {
    writeInterface(out, region.base);
    out.key(region.volume);
    out.key({.location = {0}, .type = Class::plVisMgr, .name = "kGlobalVisMgr_KEY"});
}

} // namespace ageview::author
