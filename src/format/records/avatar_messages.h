// Messages that move the visitor, or say what the visitor stands in or on.
#pragma once

#include "format/records/messages.h"

namespace ageview::format {

/// plOneShotMsg, plEventCallbackSetupMsg: has the avatar play the animation of a plOneShotMod, and report back.
struct OneShotMessage {
    struct Callback {
        String marker; ///< In the avatar's animation; empty for its end.
        Key receiver;
        std::int16_t user = 0;
    };

    MessageHeader header;
    std::vector<Callback> callbacks;
    MessageHeader setupHeader; ///< Hex Isle keeps the callbacks in a whole plEventCallbackSetupMsg.
};

void layout(auto& ar, OneShotMessage& message) {
    layout(ar, message.header);
    if (ar.hexIsle() && ar.is(Class::plOneShotMsg) && !ar.unusualMessages()) {
        ar.field("setup", message.setupHeader);
    }
    ar.list("callbacks", message.callbacks, [&](OneShotMessage::Callback& callback) {
        ar.field("marker", callback.marker);
        ar.field("receiver", callback.receiver);
        ar.field("user", callback.user);
    });
}

/// plSubWorldMsg
struct SubworldMessage {
    MessageHeader header;
    Key subworld; ///< A scene object; null for the main world.
};

void layout(auto& ar, SubworldMessage& message) {
    layout(ar, message.header);
    ar.field("subworld", message.subworld);
}

/// plSwimMsg, plRideAnimatedPhysMsg: the visitor enters or leaves water, or a collider that carries them.
struct RegionMessage {
    MessageHeader header;
    Bool entering;
    Key region;
};

void layout(auto& ar, RegionMessage& message) {
    layout(ar, message.header);
    ar.field("entering", message.entering);
    ar.field("region", message.region);
}

/// plArmatureEffectStateMsg: changes the sound of footsteps.
struct FootstepMessage {
    MessageHeader header;
    std::uint8_t surface = 0;
    Bool adds; ///< Or else removes it.
};

void layout(auto& ar, FootstepMessage& message) {
    layout(ar, message.header);
    ar.choice("surface", message.surface,
              "Dirt Puddle Water Tile Metal WoodBridge RopeLadder Grass Brush HardWood Rug Stone Mud MetalLadder "
              "WoodLadder DeepWater MaintainerGlass MaintainerStone Swimming None");
    ar.field("adds", message.adds);
}

/// plClimbMsg: says where the visitor may go on a climbing wall.
struct ClimbMessage {
    MessageHeader header;
    std::uint32_t command = 0;
    std::uint32_t directions = 0;
    Bool allowed;
    Key target;
};

void layout(auto& ar, ClimbMessage& message) {
    layout(ar, message.header);
    ar.choice("command", message.command, "None EnableClimb EnableDismount 4=FallOff 8=StartOrRelease");
    ar.flags("directions", message.directions, "Up Down Left Right Center");
    ar.field("allowed", message.allowed);
    ar.field("target", message.target);
}

/// plWarpMsg: puts its receivers somewhere else at once.
struct WarpMessage {
    MessageHeader header;
    Matrix localToWorld;
    std::uint32_t flags = 0;
};

void layout(auto& ar, WarpMessage& message) {
    layout(ar, message.header);
    ar.field("local_to_world", message.localToWorld);
    ar.flags("flags", message.flags, "FlushTransform ZeroVelocity");
}

} // namespace ageview::format
