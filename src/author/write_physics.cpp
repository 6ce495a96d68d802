#include "author/records.h"

namespace ageview::author {
namespace {

using format::Physical;
using Role = Physical::Role;

std::uint32_t numberOf(Physical::Shape shape) {
    constexpr std::array<std::uint32_t, 5> kNumbers{1, 2, 6, 3, 5};
    return kNumbers[static_cast<std::size_t>(shape)];
}

std::uint32_t memberMask(const Physical& physical) {
    using namespace format::collision_mask;
    return physical.role == Role::Blocker ? kStatic : physical.role == Role::Detector ? kDetector : 0x01000000;
}

void writeMesh(Writer& out, const Physical& physical) {
    out.array(physical.points);
    if (physical.shape == Physical::Shape::Triangles) {
        out.u32(physical.indices.size() / 3);
        for (const std::uint32_t index : physical.indices) {
            out.classic() ? out.u16(index) : out.u32(index);
        }
    }
}

void writeHavok(Writer& out, Physical physical) {
    if (physical.shape == Physical::Shape::Box) {
        const std::array<vec3, 8> corners =
            Box{physical.center - physical.halfSize, physical.center + physical.halfSize}.corners();
        physical.points = {corners.begin(), corners.end()};
        physical.shape = Physical::Shape::Hull;
    }
    out.vec3(vec3(0));
    out.vec4({1, 0, 0, 0});
    out.vec3({physical.hasMass, 0, 0});
    out.u32(numberOf(physical.shape));
    out.u32(memberMask(physical));
    out.zeros(8 + 2);
    physical.shape == Physical::Shape::Sphere ? out.vec4({physical.center, physical.halfSize.x})
                                              : writeMesh(out, physical);
    out.key(physical.object);
    out.bits(physical.disabled);
    out.key({});
    out.u32(0);
    out.key(physical.subworld);
    out.key({});
}

void writePhysX(Writer& out, const Physical& physical) {
    out.vec3({physical.hasMass, 0, 0});
    out.u8(numberOf(physical.shape));
    out.u8(physical.role == Role::Blocker ? 0 : physical.role == Role::Detector ? 5 : 6);
    out.zeros(4 + 2);
    for (const Key& key : {physical.object, Key(), physical.subworld, Key()}) {
        out.key(key);
    }
    out.vec3(translationOf(physical.placement));
    out.quat(glm::quat_cast(physical.placement));
    out.bits(physical.disabled);
    if (physical.shape == Physical::Shape::Sphere || physical.shape == Physical::Shape::Box) {
        physical.shape == Physical::Shape::Sphere ? out.f32(physical.halfSize.x) : out.vec3(physical.halfSize);
        out.vec3(physical.center);
    } else {
        out.bytes(asBytes("HSP\x01"));
        writeMesh(out, physical);
    }
}

void writeOde(Writer& out, const Physical& physical) {
    out.u32(numberOf(physical.shape));
    switch (physical.shape) {
    case Physical::Shape::Box: out.vec3(2.0F * physical.halfSize); break;
    case Physical::Shape::Sphere: out.f32(physical.halfSize.x); break;
    case Physical::Shape::Cylinder: out.plain(vec2(2 * physical.halfSize.z, physical.halfSize.x)); break;
    case Physical::Shape::Hull: throw Error("Myst V has no convex hulls");
    case Physical::Shape::Triangles:
        writeMesh(out, physical);
        out.u32(0);
        break;
    }
    out.f32(physical.hasMass);
    out.u32(memberMask(physical));
    out.zeros(8);
    out.bits(physical.disabled);
    out.u16(0);
    out.key(physical.object);
    out.key({});
}

} // namespace

void write(Writer& out, const format::SimulationInterface& interface, Class /*type*/) {
    writeInterface(out, interface.base);
    out.zeros(out.newEngine() ? 0 : 8);
    out.key(interface.physical);
}

void write(Writer& out, const Physical& physical, Class /*type*/) {
    out.synched();
    if (out.classic()) {
        writeHavok(out, physical);
    } else {
        (out.newEngine() ? writeOde : writePhysX)(out, physical);
    }
}

void write(Writer& out, const format::LadderEnd& end, Class /*type*/) {
    out.modifier();
    out.plain(end.kind);
    out.u32(end.loops);
    out.u8(end.leadsUp);
    out.u8(end.enabled);
    out.vec3(end.facing);
}

void write(Writer& out, const format::LadderExits& exits, Class /*type*/) {
    out.modifier();
    for (const Key& key : {Key(), Key(), Key(), exits.top, exits.bottom, exits.top, exits.bottom}) {
        out.key(key);
    }
}

} // namespace ageview::author
