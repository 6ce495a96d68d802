#pragma once

#include "format/reader.h"

// Modifiers that place the scene object that lists them.
namespace ageview::format {

/// plSpawnModifier: its object is a link-in point.
struct SpawnModifier {};

/// plViewFaceModifier: a billboard.
struct ViewFaceModifier {
    enum Flag : std::uint32_t {
        PivotFace = 1 << 0,
        PivotFavorY = 1 << 1,
        PivotY = 1 << 2,
        PivotTumble = 1 << 3,
        Scale = 1 << 4,
        FaceCamera = 1 << 5,
        FaceObject = 1 << 8,
        Offset = 1 << 9,
        OffsetLocal = 1 << 10,
        MaxBounds = 1 << 11,
    };

    std::uint32_t flags = PivotFace | FaceCamera;
    vec3 scale{1};
    mat4 restLocalToParent{1};
    Key faceObject;
    vec3 offset{0};
};

/// plFollowMod: copies parts of a leader's transform, which is how a sky stays centred on the viewer.
struct FollowModifier {
    enum class Leader : std::uint8_t { Player, Object, Camera, Listener };
    static constexpr std::uint8_t kPositionX = 0x1; ///< Y and Z are the next two bits.
    static constexpr std::uint8_t kRotation = 0x8;

    Leader leader = Leader::Camera;
    std::uint8_t parts = 0x7;
    Key leaderObject;
};

/// plCameraModifier1, as far as a plDynamicCamMap needs it.
struct CameraModifier {
    vec2 fovDegrees{90, 66.7F}; ///< Horizontal, vertical.
};

/// Reads the header of a plSingleModifier or plMultiModifier and returns its flags.
std::uint32_t readModifierFlags(Reader& in);

SpawnModifier readSpawnModifier(Reader& in);
ViewFaceModifier readViewFaceModifier(Reader& in);
FollowModifier readFollowModifier(Reader& in);
CameraModifier readCameraModifier(Reader& in);

} // namespace ageview::format
