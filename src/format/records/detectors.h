// Modifiers that watch the collider of the scene object that lists them.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// Any plDetectorModifier: reports clicks, or who enters and leaves, to its receivers.
struct Detector {
    Keys receivers;
    Key proxy;               ///< Reported in place of the detector's own object.
    std::uint8_t events = 0; ///< Only a plCollisionDetector heeds them.
    float tolerance = -1;    ///< Of a facing detector: a cosine.
    Bool needsWalkingForward;
    Bool playsFall; ///< Of a panic link.
    Key subworld;
    Bool onExit;
    std::vector<Message> cameraMessages;
    bool unusualMessages = false;
    Key remoteModifier; ///< Unused.
    Modifier modifier;
};

void layoutCollisionDetector(auto& ar, Detector& detector) {
    ar.flags("events", detector.events, "Enter Exit Any UntriggerOnEnter UntriggerOnExit Touch");
    if (ar.is(Class::plObjectInVolumeAndFacingDetector)) {
        ar.field("tolerance", detector.tolerance);
        ar.field("needs_walking_forward", detector.needsWalkingForward);
    } else if (ar.is(Class::plPanicLinkRegion)) {
        ar.field("plays_fall", detector.playsFall);
    }
}

void layout(auto& ar, Detector& detector) {
    layout(ar, detector.modifier);
    ar.list("receivers", detector.receivers);
    ar.field("remote_modifier", detector.remoteModifier);
    ar.field("proxy", detector.proxy);
    if (ar.is(Class::plSubworldRegionDetector)) {
        ar.field("subworld", detector.subworld);
        ar.field("on_exit", detector.onExit);
    } else if (ar.is(Class::plCameraRegionDetector)) {
        ar.eitherMessages(detector, [&] { ar.list("camera_messages", detector.cameraMessages); });
    } else if (!ar.is(Class::plPickingDetector)) {
        layoutCollisionDetector(ar, detector);
    }
}

/// plSimpleRegionSensor, plRidingAnimatedPhysicalDetector, plSwimDetector, plAutoWalkRegion: sends its messages to
/// whoever enters and leaves.
struct RegionSensor {
    Bool hasEnterMessage;
    Message enterMessage;
    Bool hasExitMessage;
    Message exitMessage;
    std::uint8_t unusedByte = 0;
    vec2 unusedNumbers{0};
    std::uint32_t unknown = 0;
    Modifier modifier;
};

void layout(auto& ar, RegionSensor& sensor) {
    layout(ar, sensor.modifier);
    ar.optional("has_enter_message", sensor.hasEnterMessage, "enter_message", sensor.enterMessage);
    ar.optional("has_exit_message", sensor.hasExitMessage, "exit_message", sensor.exitMessage);
    if (ar.is(Class::plSwimDetector)) {
        ar.field("unused_byte", sensor.unusedByte);
        ar.field("unused_numbers", sensor.unusedNumbers);
    } else if (ar.is(Class::plAutoWalkRegion)) {
        ar.field("unknown", sensor.unknown);
    }
}

} // namespace ageview::format
