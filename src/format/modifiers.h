#pragma once

#include "format/controllers.h"
#include "format/reader.h"

// Modifiers that place or fade the scene object that lists them.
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

/// plLineFollowMod: keeps its object at the point of a path that is nearest to someone.
struct LineFollowModifier {
    enum Flag : std::uint16_t {
        WholeMatrix = 0x1,
        OffsetFeet = 0x2,
        OffsetAngle = 0x4,
        LimitsOffset = 0x8,
        BackOntoPath = 0x10,
        LimitsSpeed = 0x20
    };

    bool farthest = false;
    Controller path;
    AffineParts rest;
    mat4 pathToWorld{1}; ///< Unless the path has a parent.
    float seconds = 0;
    Key pathParent;
    Key followed; ///< Null: the viewer.
    std::uint16_t flags = 0;
    float offset = 0;
    float offsetLimit = kInfinity;
};

/// plDistOpacityMod: the distances between which its object fades in, and out again.
struct DistanceFade {
    float nearClear = 0;
    float nearOpaque = 0;
    float farOpaque = 0;
    float farClear = 0;
};

/// plFadeOpacityMod: its object shows only while nothing is in front of it.
struct GlareFade {
    bool atCenter = false; ///< Of its bounds, rather than at its origin.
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
LineFollowModifier readLineFollowModifier(Reader& in);
DistanceFade readDistanceFade(Reader& in);
GlareFade readGlareFade(Reader& in);
CameraModifier readCameraModifier(Reader& in);

} // namespace ageview::format
