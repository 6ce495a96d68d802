// Modifiers that place or fade the scene object that lists them.
#pragma once

#include "format/records/controllers.h"

namespace ageview::format {

/// plSpawnModifier: its object is a link-in point.
struct SpawnModifier {
    Modifier modifier;
};

void layout(auto& ar, SpawnModifier& spawn) {
    layout(ar, spawn.modifier);
}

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

    Modifier modifier{PivotFace | FaceCamera};
    vec3 scale{1};
    Transform restLocalToParent;
    Key faceObject;
    vec3 offset{0};
    Bounds maxBounds;
};

void layout(auto& ar, ViewFaceModifier& billboard) {
    layout(ar, billboard.modifier,
           "PivotFace PivotFavorY PivotY PivotTumble Scale FaceCamera FaceListener FacePlayer FaceObject Offset "
           "OffsetLocal MaxBounds");
    ar.field("scale", billboard.scale);
    ar.transform("rest_local_to_parent", "rest_parent_to_local", billboard.restLocalToParent);
    if (billboard.modifier.flags.has(ViewFaceModifier::FaceObject)) {
        ar.field("face_object", billboard.faceObject);
    }
    ar.field("offset", billboard.offset);
    if (billboard.modifier.flags.has(ViewFaceModifier::MaxBounds)) {
        ar.field("max_bounds", billboard.maxBounds);
    }
}

/// plFollowMod: copies parts of a leader's transform, which is how a sky stays centred on the viewer.
struct FollowModifier {
    enum class Leader : std::uint8_t { Player, Object, Camera, Listener };
    static constexpr std::uint8_t kPositionX = 0x1; ///< Y and Z are the next two bits.
    static constexpr std::uint8_t kRotation = 0x8;

    Leader leader = Leader::Camera;
    std::uint8_t parts = 0x7;
    Key leaderObject;
    Modifier modifier;
};

void layout(auto& ar, FollowModifier& follower) {
    layout(ar, follower.modifier);
    ar.choice("leader", follower.leader, "Player Object Camera Listener");
    ar.flags("parts", follower.parts, "PositionX PositionY PositionZ Rotation");
    ar.field("leader_object", follower.leaderObject);
}

/// plAnimPath
struct AnimPath {
    static constexpr std::array kClasses{Class::plAnimPath};
    static constexpr std::uint32_t kFarthest = 0x8;

    Class type = Class::plAnimPath;
    std::uint32_t flags = 0;
    Controller controller;
    AffineParts rest;
    Transform pathToWorld; ///< Unless the path has a parent.
    float seconds = 0;
    float minDistanceSquared = 0; ///< How far someone must move before the engine searches again.
};

void layout(auto& ar, AnimPath& path) {
    ar.flags("flags", path.flags, "FavorForwardSearch FavorBackwardSearch CalcPositionOnly Farthest Wrap Increment");
    if (ar.classic()) {
        ar.group("controller", [&] { ar.bare(Class::plTMController, path.controller); });
    } else {
        ar.embedded("controller", path.controller, std::array{Class::plCompoundController});
    }
    ar.field("rest", path.rest);
    ar.transform("local_to_world", "world_to_local", path.pathToWorld);
    ar.field("seconds", path.seconds);
    ar.field("min_distance_squared", path.minDistanceSquared);
}

/// plLineFollowMod, plRailCameraMod: keeps its object at the point of a path that is nearest to someone.
struct LineFollowModifier {
    enum class Mode : std::uint16_t { Object, Listener, Camera, Avatar };
    enum Flag : std::uint16_t {
        WholeMatrix = 0x1,
        OffsetFeet = 0x2,
        OffsetAngle = 0x4,
        LimitsOffset = 0x8,
        BackOntoPath = 0x10,
        LimitsSpeed = 0x20
    };

    AnimPath path;
    Key pathParent;
    Key followed;
    Keys stereizers;
    Mode mode = Mode::Camera;
    std::uint16_t flags = 0;
    float offset = 0;
    float offsetLimit = 0;
    float speedLimit = 0;
    Modifier modifier;
};

void layout(auto& ar, LineFollowModifier& follower) {
    using enum LineFollowModifier::Flag;
    layout(ar, follower.modifier);
    ar.embedded("path", follower.path, AnimPath::kClasses);
    ar.field("path_parent", follower.pathParent);
    ar.field("followed", follower.followed);
    ar.list("stereizers", follower.stereizers);
    ar.choice("mode", follower.mode, "Object Listener Camera Avatar");
    ar.flags("flags", follower.flags,
             "FullMatrix OffsetFeet OffsetAngle OffsetClamp ForceToLine SpeedClamp SearchPositionPop");
    if (follower.flags & (OffsetFeet | OffsetAngle)) {
        ar.field("offset", follower.offset);
    }
    if (follower.flags & LimitsOffset) {
        ar.field("offset_limit", follower.offsetLimit);
    }
    if (follower.flags & LimitsSpeed) {
        ar.field("speed_limit", follower.speedLimit);
    }
}

/// plDistOpacityMod: the distances between which its object fades in, and out again.
struct DistanceFade {
    float nearClear = 0;
    float nearOpaque = 0;
    float farOpaque = 0;
    float farClear = 0;
    Modifier modifier{0x2};
};

void layout(auto& ar, DistanceFade& fade) {
    layout(ar, fade.modifier, "TrackAvatar TrackCamera");
    ar.field("near_clear", fade.nearClear);
    ar.field("near_opaque", fade.nearOpaque);
    ar.field("far_opaque", fade.farOpaque);
    ar.field("far_clear", fade.farClear);
}

/// plFadeOpacityMod: its object shows only while nothing is in front of it.
struct GlareFade {
    static constexpr std::uint32_t kAtCenter = 0x2; ///< Of its bounds, rather than at its origin.

    Modifier modifier;
    float fadeUpSeconds = 0;
    float fadeDownSeconds = 0;
};

void layout(auto& ar, GlareFade& fade) {
    layout(ar, fade.modifier, "- BoundsCenter");
    ar.field("fade_up_seconds", fade.fadeUpSeconds);
    ar.field("fade_down_seconds", fade.fadeDownSeconds);
}

} // namespace ageview::format
