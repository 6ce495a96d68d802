#include "format/modifiers.h"

#include "format/scene_objects.h"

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
