#pragma once

#include "format/records/messages.h"

namespace ageview::format {

/// How quickly a camera, or the point that it aims at, follows its goal.
struct CameraRates {
    float acceleration = 0;
    float deceleration = 0;
    float speed = 0;
};

void layout(auto& ar, CameraRates& rates) {
    ar.field("acceleration", rates.acceleration);
    ar.field("deceleration", rates.deceleration);
    ar.field("speed", rates.speed);
}

/// How the view comes over from another camera.
struct CameraTransition {
    Key camera; ///< Null for any.
    Bool cutsPosition;
    Bool cutsAim;
    Bool ignored;
    CameraRates position;
    CameraRates aim;
};

void layout(auto& ar, CameraTransition& transition) {
    const auto speedFirst = [&](Name name, CameraRates& rates) {
        ar.group(name, [&] {
            ar.field("speed", rates.speed);
            ar.field("acceleration", rates.acceleration);
            ar.field("deceleration", rates.deceleration);
        });
    };
    ar.field("camera", transition.camera);
    ar.field("cuts_position", transition.cutsPosition);
    ar.field("cuts_aim", transition.cutsAim);
    ar.field("ignored", transition.ignored);
    speedFirst("position", transition.position);
    speedFirst("aim", transition.aim);
}

/// plCameraModifier1: its object is a camera.
struct CameraModifier {
    vec2 fovDegrees{90, 66.7F}; ///< Wide and high, as full angles.
    Key brain;
    std::vector<CameraTransition> transitions;
    std::vector<Message> messages;
    Keys senders; ///< One for each of the messages.
    std::vector<Message> fovMessages;
    Bool animated;
    Bool startsOnPush; ///< These three are about its animation.
    Bool stopsOnPop;
    Bool resetsOnPop;
    bool unusualMessages = false;
};

void layout(auto& ar, CameraModifier& camera) {
    ar.field("brain", camera.brain);
    ar.list("transitions", camera.transitions);
    ar.field("fov_degrees", camera.fovDegrees);
    ar.usable();
    ar.eitherMessages(camera, [&] {
        ar.list("messages", camera.messages);
        ar.listOf("senders", camera.senders, camera.messages.size());
        ar.list("fov_messages", camera.fovMessages);
        ar.field("animated", camera.animated);
        ar.field("starts_on_push", camera.startsOnPush);
        ar.field("stops_on_pop", camera.stopsOnPop);
        ar.field("resets_on_pop", camera.resetsOnPop);
    });
}

/// plCameraBrain1, which Myst V calls plCameraBrainUru, and its kinds: moves and aims a camera.
struct CameraBrain {
    static constexpr std::uint32_t kFollowsVisitor = 1 << 5;
    static constexpr std::uint32_t kAimInWorldAxes = 1 << 13;
    struct Circle {
        std::uint32_t flags = 0;
        vec3 center{0};
        float radius = 0;
        Key centerObject;
        Key aimObject;
        float turnsInSecond = 0;
    };

    vec3 aimOffset{0};
    Key subject;
    Key rail;
    Bits flags;
    CameraRates position;
    CameraRates aim;
    vec2 panLimits{0}; ///< About X and Z.
    float zoomRate = 0;
    vec2 zoomRange{0};
    Key targetPoint; ///< Of a fixed camera: another plCameraModifier1.
    vec3 offset{0};  ///< Of one that follows the visitor.
    Circle circle;
    Bits unknownFlags;
};

void layout(auto& ar, CameraBrain::Circle& circle) {
    ar.flags("flags", circle.flags, "Lagged AbsoluteLag Farthest Targeted HasCenterObject HasAimObject CirclesVisitor");
    ar.field("center", circle.center);
    ar.field("radius", circle.radius);
    ar.field("center_object", circle.centerObject);
    ar.field("aim_object", circle.aimObject);
    ar.field("turns_in_second", circle.turnsInSecond);
}

void layout(auto& ar, CameraBrain& brain) {
    using enum Class;
    ar.field("aim_offset", brain.aimOffset);
    ar.field("subject", brain.subject);
    ar.field("rail", brain.rail);
    if (ar.newEngine()) {
        ar.flags("unknown_flags", brain.unknownFlags, "");
    }
    ar.flags("flags", brain.flags,
             "CutPosition CutPositionOnce CutAim CutAimOnce AnimateFOV FollowVisitor PanicVelocity Rail Subject "
             "CircleTarget MaintainLineOfSight ZoomEnabled IsTransition WorldSpaceAim WorldSpacePosition "
             "CutPositionWhilePanning CutAimWhilePanning NonPhysical NeverAnimateFOV IgnoreSubworldMovement Falling "
             "Running VerticalWhenFalling SpeedUpWhenRunning FallingStopped BeginFalling");
    ar.field("position", brain.position);
    ar.field("aim", brain.aim);
    ar.field("pan_limits", brain.panLimits);
    ar.field("zoom_rate", brain.zoomRate);
    ar.field("zoom_range", brain.zoomRange);
    if (ar.is(plCameraBrain1_Fixed, plCameraBrainUru_Fixed)) {
        ar.field("target_point", brain.targetPoint);
    } else if (ar.is(plCameraBrain1_Avatar, plCameraBrain1_FirstPerson, plCameraBrainUru_Follow,
                     plCameraBrainUru_FirstPerson)) {
        ar.field("offset", brain.offset);
    } else if (ar.is(plCameraBrain1_Circle, plCameraBrainUru_Circle)) {
        ar.field("circle", brain.circle);
    }
}

/// plCameraMsg
struct CameraMessage {
    enum Command : std::uint32_t { Entering = 1 << 6, Cut = 1 << 7, RegionPush = 1 << 13, FromResponder = 1 << 18 };

    MessageHeader header;
    Bits commands;
    Key camera; ///< A scene object.
    double transitionSeconds = 0;
    Bool activated;
    Key triggerer;
    CameraRates position;
    CameraRates aim;
    vec2 fovDegrees{0};
    vec3 offset{0};
    Bool inWorldAxes;
    vec3 magiQuestValues{0};
};

void layout(auto& ar, CameraMessage& message) {
    layout(ar, message.header);
    ar.flags("commands", message.commands,
             "SetSubject CameraModifier SetAsPrimary TransitionTo Push Pop Entering Cut ResetOnEnter ResetOnExit "
             "ChangeParameters WorldSpace CreateDefaultCamera RegionPushCamera RegionPopCamera RegionPushAim "
             "RegionPopAim FollowVisitor ResponderTrigger SetFOV AddFOVKeyFrame StartZoomIn StartZoomOut StopZoom "
             "SetAnimated ScriptPush ScriptPop ScriptPushCut ScriptEnableFirstPerson ScriptUndoFirstPerson "
             "UpdateCameras SetThirdPerson UndoThirdPerson NonPhysicalOn NonPhysicalOff ResetPanning RefreshFOV");
    ar.field("transition_seconds", message.transitionSeconds);
    ar.field("activated", message.activated);
    ar.field("camera", message.camera);
    ar.field("triggerer", message.triggerer);
    ar.field("position", message.position);
    ar.field("aim", message.aim);
    ar.field("fov_degrees", message.fovDegrees);
    ar.field("offset", message.offset);
    ar.field("in_world_axes", message.inWorldAxes);
    if (ar.moul() && ar.unusualMessages()) {
        ar.field("magiquest_values", message.magiQuestValues);
    }
}

} // namespace ageview::format
