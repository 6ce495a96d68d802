#include "format/modifiers.h"

#include "format/scene_objects.h"

#include <fmt/format.h>

namespace ageview::format {

std::uint32_t readModifierFlags(Reader& in) {
    skipSynchedObject(in);
    return in.bits();
}

SpawnModifier readSpawnModifier(Reader& in) {
    readModifierFlags(in);
    return {};
}

ViewFaceModifier readViewFaceModifier(Reader& in) {
    ViewFaceModifier result{
        .flags = readModifierFlags(in), .scale = in.vec3(), .restLocalToParent = in.matrixAndInverse()};
    if (result.flags & ViewFaceModifier::FaceObject) {
        result.faceObject = in.key();
    }
    result.offset = in.vec3();
    if (result.flags & ViewFaceModifier::MaxBounds) {
        in.skipBounds();
    }
    return result;
}

FollowModifier readFollowModifier(Reader& in) {
    readModifierFlags(in);
    return {.leader = static_cast<FollowModifier::Leader>(in.u8()), .parts = in.u8(), .leaderObject = in.key()};
}

LineFollowModifier readLineFollowModifier(Reader& in) {
    using enum LineFollowModifier::Flag;
    readModifierFlags(in);
    if (const Class type = in.type(); type != Class::plAnimPath) {
        in.fail(fmt::format("a path was expected, not a {}", nameOf(type)));
    }
    LineFollowModifier result{(in.u32() & 0x8) != 0,
                              in.classic() ? readController(in, Class::plTMController) : readController(in),
                              readAffineParts(in), in.matrixAndInverse(), in.f32()};
    in.skip(4); // how far someone must move before the engine searches again
    result.pathParent = in.key();
    const Key followed = in.key();
    in.keys(); // stereizers
    result.followed = in.u16() == 0 ? followed : Key();
    result.flags = in.u16();
    result.offset = result.flags & (OffsetFeet | OffsetAngle) ? in.f32() : 0;
    result.offsetLimit = result.flags & LimitsOffset ? in.f32() : kInfinity;
    in.skip(result.flags & LimitsSpeed ? 4 : 0);
    return result;
}

DistanceFade readDistanceFade(Reader& in) {
    readModifierFlags(in);
    return {in.f32(), in.f32(), in.f32(), in.f32()};
}

GlareFade readGlareFade(Reader& in) {
    const GlareFade fade{(readModifierFlags(in) & 0x2) != 0};
    in.skip(8); // how long it takes to fade
    return fade;
}

CameraModifier readCameraModifier(Reader& in) {
    CameraModifier result;
    // Only Myst Online's layout is known from the engine; elsewhere the default angles stand.
    if (in.game() == Game::Moul) {
        constexpr std::size_t kTransitionBytes = 3 + 6 * 4;
        in.key(); // brain
        for (std::size_t transitions = in.count(kTransitionBytes); transitions > 0; --transitions) {
            in.key();
            in.skip(kTransitionBytes);
        }
        result.fovDegrees = {in.f32(), in.f32()};
    }
    in.skipRest();
    return result;
}

} // namespace ageview::format
