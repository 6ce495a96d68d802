#include "format/physics.h"

#include "format/modifiers.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace ageview::format {
namespace {

using Role = Physical::Role;
using Space = Physical::Space;

constexpr std::uint32_t kDisabled = 1 << 0;
constexpr std::uint32_t kSuppressed = 1 << 11;
constexpr std::uint32_t kSwimmingSurface = 0x80;

Physical::Shape shapeFrom(const Reader& in, std::uint32_t stored) {
    constexpr std::array kShapes{Physical::Shape::Box,       Physical::Shape::Sphere,    Physical::Shape::Hull,
                                 Physical::Shape::Triangles, Physical::Shape::Triangles, Physical::Shape::Cylinder};
    if (stored < 1 || stored > kShapes.size()) {
        in.fail(fmt::format("shape {} is unknown", stored));
    }
    return kShapes[stored - 1];
}

std::vector<vec3> readPoints(Reader& in, std::size_t count) {
    return in.list(count, sizeof(vec3), [](Reader& r) { return r.vec3(); });
}

std::vector<std::uint32_t> readTriangles(Reader& in, std::size_t count, std::size_t indexBytes) {
    return in.list(3 * count, indexBytes, [&](Reader& r) -> std::uint32_t {
        return indexBytes == 1 ? r.u8() : indexBytes == 2 ? r.u16() : r.u32();
    });
}

Physical readHavok(Reader& in) {
    in.skip(12 + 16); // Fan ages get the position and rotation wrong, and the object has them too.
    Physical physical{.hasMass = in.f32() > 0};
    in.skip(8); // friction, restitution
    physical.shape = shapeFrom(in, in.u32());
    const std::uint32_t member = in.u32();
    in.skip(8 + 1); // report and collide masks, no reports
    const bool collides = !in.boolean();
    if (physical.shape == Physical::Shape::Sphere) {
        physical.center = in.vec3();
        physical.halfSize = vec3(in.f32());
    } else {
        physical.points = readPoints(in, in.u32());
        if (physical.shape != Physical::Shape::Hull) {
            physical.shape = Physical::Shape::Triangles;
            physical.indices = readTriangles(in, in.u32(), 2);
        }
    }
    physical.object = in.key();
    const std::uint32_t properties = in.bits();
    in.key(); // scene node
    const bool solid = in.u32() != kSwimmingSurface && collides && (properties & kSuppressed) == 0;
    physical.subworld = in.key();
    in.key(); // sound group

    physical.disabled = (properties & kDisabled) != 0;
    physical.space = physical.hasMass ? Space::Object : Space::World;
    physical.role = solid && (member & collision_mask::kStatic) != 0 ? Role::Blocker
                    : member & collision_mask::kDetector             ? Role::Detector
                                                                     : Role::Other;
    return physical;
}

/// The layout of PhysX 2.6. What follows the points and triangles only speeds that library up.
void readCookedMesh(Reader& in, Physical& physical) {
    if (physical.shape == Physical::Shape::Hull) {
        in.skip(36);
        const std::size_t pointCount = in.u32();
        in.skip(20);
        physical.points = readPoints(in, pointCount);
    } else {
        in.skip(8);
        const std::uint32_t flags = in.u32();
        in.skip(12);
        const std::size_t pointCount = in.u32();
        const std::size_t triangleCount = in.u32();
        physical.points = readPoints(in, pointCount);
        physical.indices = readTriangles(in, triangleCount, flags & 0x08 ? 1 : flags & 0x10 ? 2 : 4);
    }
    in.skipRest();
}

void readPhysXShape(Reader& in, Physical& physical) {
    if (physical.shape == Physical::Shape::Sphere || physical.shape == Physical::Shape::Box) {
        physical.halfSize = physical.shape == Physical::Shape::Sphere ? vec3(in.f32()) : in.vec3();
        physical.center = in.vec3();
    } else if (const std::string tag = in.text(4); tag == "NXS\x01") {
        readCookedMesh(in, physical);
    } else if (tag == "HSP\x01") {
        physical.points = readPoints(in, in.u32());
        physical.indices = readTriangles(in, physical.shape == Physical::Shape::Hull ? 0 : in.u32(), 4);
    } else {
        in.fail("its mesh is neither cooked by PhysX nor plain");
    }
}

Physical readPhysX(Reader& in) {
    Physical physical{.hasMass = in.f32() > 0, .space = Space::Stored};
    in.skip(8); // friction, restitution
    physical.shape = shapeFrom(in, in.u8());
    const std::uint8_t group = in.u8();
    in.skip(4); // whom it reports
    const bool solid = in.u16() != kSwimmingSurface && (group <= 1 || group == 7);
    physical.role = solid ? Role::Blocker : group == 5 ? Role::Detector : Role::Other;
    physical.object = in.key();
    in.key(); // scene node
    physical.subworld = in.key();
    in.key(); // sound group
    const vec3 position = in.vec3();
    physical.placement = glm::translate(mat4(1), position) * glm::mat4_cast(glm::normalize(in.quat()));
    physical.disabled = (in.bits() & kDisabled) != 0;
    readPhysXShape(in, physical);
    return physical;
}

void readOdeShape(Reader& in, Physical& physical) {
    const std::uint32_t stored = in.u32();
    // Any other number is followed by nothing.
    physical.shape = stored >= 1 && stored <= 6 ? shapeFrom(in, stored) : Physical::Shape::Triangles;
    if (stored == 5) {
        physical.points = readPoints(in, in.u32());
        physical.indices = readTriangles(in, in.u32(), 4);
        in.skip(in.u32());
    } else if (physical.shape == Physical::Shape::Box) {
        physical.halfSize = in.vec3() / 2.0F;
    } else if (physical.shape == Physical::Shape::Sphere) {
        physical.halfSize = vec3(in.f32());
    } else if (physical.shape == Physical::Shape::Cylinder) {
        const float length = in.f32();
        physical.halfSize = {vec2(in.f32()), length / 2};
    }
}

Physical readOde(Reader& in, bool propertiesAreOneWord) {
    using namespace collision_mask;
    Physical physical;
    readOdeShape(in, physical);
    physical.hasMass = in.f32() > 0;
    const std::uint32_t member = in.u32();
    in.skip(8); // collide and report masks
    physical.disabled = ((propertiesAreOneWord ? in.u32() : in.bits()) & kDisabled) != 0;
    // Where the games have masks, libhsplasma writes numbers of its own: 0 for static and 3 for a detector.
    const bool solid = in.u16() != kSwimmingSurface && ((member & kStatic) != 0 || (member & ~kAnimated) == 0);
    physical.role = solid ? Role::Blocker : (member & kDetector) != 0 || member == 3 ? Role::Detector : Role::Other;
    physical.object = in.key();
    in.key(); // scene node
    const bool fixedMesh =
        physical.shape == Physical::Shape::Triangles && !physical.hasMass && (member & kAnimated) == 0;
    physical.space = fixedMesh ? Space::World : Space::Object;
    return physical;
}

} // namespace

SimulationInterface readSimulationInterface(Reader& in) {
    const Interface base = readInterface(in);
    if (!in.newEngine()) {
        in.bits();
        in.skip(4);
    }
    return {base, in.key()};
}

Physical readPhysical(Reader& in) {
    skipSynchedObject(in);
    switch (in.game()) {
    case Game::Moul: return readPhysX(in);
    case Game::Eoa: return readOde(in, false);
    case Game::Hex: return readEitherWay(in, readOde); // The sources disagree about its properties.
    default: return readHavok(in);
    }
}

LadderEnd readLadderEnd(Reader& in) {
    readModifierFlags(in);
    return {static_cast<LadderEnd::Kind>(in.u32()), in.u32(), in.boolean(), in.boolean(), in.vec3()};
}

LadderExits readLadderExits(Reader& in) {
    readModifierFlags(in);
    in.keys(3); // the logic of the top, the bottom and the whole
    LadderExits exits{in.key(), in.key()};
    in.keys(2); // where the climb itself starts and ends
    return exits;
}

} // namespace ageview::format
