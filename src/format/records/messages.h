// Messages that play animations and sounds, switch things on and off, and report back.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plMessage: what every message starts with. plResponderMsg and plCrossfadeMsg add nothing to it.
struct MessageHeader {
    static constexpr std::uint32_t kBroadcast = 0x1 | 0x8; ///< With either bit, the receivers are ignored.
    static constexpr std::uint32_t kToChildren = 0x4;
    static constexpr std::uint32_t kToModifiers = 0x10;
    static constexpr std::uint32_t kLocal = 0x800;

    Key sender;
    Keys receivers;
    std::uint32_t flags = kLocal;
    double timeStamp = 0;
};

void layout(auto& ar, MessageHeader& header) {
    ar.field("sender", header.sender);
    ar.list("receivers", header.receivers);
    if (!ar.newEngine()) {
        ar.field("time_stamp", header.timeStamp);
    }
    ar.flags("broadcast_flags", header.flags,
             "ByType - ToChildren ByExactType ToModifiers ClearAfterBroadcast NetPropagate NetSent "
             "NetUseRelevanceRegions NetForce NetNonLocal LocalPropagate Watch NetStartCascade NetAllowInterAge "
             "NetSendUnreliable ToAllPlayers NetCreatedRemotely");
}

/// plAnimCmdMsg
struct AnimationMessage {
    enum Command : std::uint32_t {
        Continue = 1 << 0,
        Stop = 1 << 1,
        SetLooping = 1 << 2,
        UnsetLooping = 1 << 3,
        SetBegin = 1 << 4,
        SetEnd = 1 << 5,
        SetLoopEnd = 1 << 6,
        SetLoopBegin = 1 << 7,
        SetSpeed = 1 << 8,
        GoToTime = 1 << 9,
        SetBackwards = 1 << 10,
        SetForwards = 1 << 11,
        Toggle = 1 << 12,
        AddCallbacks = 1 << 13,
        RemoveCallbacks = 1 << 14,
        GoToBegin = 1 << 15,
        GoToEnd = 1 << 16,
        GoToLoopBegin = 1 << 17,
        GoToLoopEnd = 1 << 18,
        StepForward = 1 << 19,
        StepBackward = 1 << 20,
        PlayToTime = 1 << 23,
        PlayToFraction = 1 << 24,
        FastForward = 1 << 25,
        GoToFraction = 1 << 26,
    };

    MessageHeader header;
    Bits commands;
    String animation; ///< Empty for the entire animation.
    std::vector<Message> callbacks;
    float begin = 0;
    float end = 0;
    float loopBegin = 0;
    float loopEnd = 0;
    float speed = 0;
    float speedChangeRate = 0;
    float time = 0; ///< Seconds or a fraction, by the command.
    String loopName;
};

void layout(auto& ar, AnimationMessage& message) {
    using enum AnimationMessage::Command;
    layout(ar, message.header);
    ar.list("callbacks", message.callbacks);
    ar.flags("commands", message.commands,
             "Continue Stop SetLooping UnsetLooping SetBegin SetEnd SetLoopEnd SetLoopBegin SetSpeed GoToTime "
             "SetBackwards SetForwards Toggle AddCallbacks RemoveCallbacks GoToBegin GoToEnd GoToLoopBegin GoToLoopEnd "
             "StepForward StepBackward RunForward RunBackward PlayToTime PlayToFraction FastForward GoToFraction");
    // Myst V stores only the numbers that the commands use, and has the loop's bounds the other way round.
    const auto number = [&](Name name, float& value, std::uint32_t usedBy) {
        if (!ar.newEngine() || message.commands.has(usedBy)) {
            ar.field(name, value);
        }
    };
    number("begin", message.begin, SetBegin);
    number("end", message.end, SetEnd);
    if (ar.newEngine()) {
        number("loop_begin", message.loopBegin, SetLoopBegin);
        number("loop_end", message.loopEnd, SetLoopEnd);
    } else {
        ar.field("loop_end", message.loopEnd);
        ar.field("loop_begin", message.loopBegin);
    }
    number("speed", message.speed, SetSpeed);
    number("speed_change_rate", message.speedChangeRate, SetSpeed);
    number("time", message.time, GoToTime | PlayToTime | PlayToFraction);
    ar.field("animation", message.animation);
    ar.field("loop_name", message.loopName);
}

/// A moment in the playing of an animation or a sound.
enum class CallbackEvent : std::uint16_t { Start, Stop, Reverse, Time, Loop, Begin, End };
constexpr Names kCallbackEventNames =
    "Start Stop Reverse Time Loop Begin End EventEnd SingleFrameAdjust SingleFrameEval";

/// plEventCallbackMsg: sent when its event occurs.
struct CallbackMessage {
    MessageHeader header;
    CallbackEvent event = CallbackEvent::Stop;
    std::int16_t user = 0; ///< The number that a responder waits for.
    float seconds = 0;
    std::int16_t repeats = 0; ///< How often it is sent after the first time; -1: without end.
    std::int16_t index = 0;
};

void layout(auto& ar, CallbackMessage& message) {
    layout(ar, message.header);
    ar.field("seconds", message.seconds);
    ar.choice("event", message.event, kCallbackEventNames);
    ar.field("index", message.index);
    ar.field("repeats", message.repeats);
    ar.field("user", message.user);
}

/// plTimerCallbackMsg: delivered after a delay.
struct TimerMessage {
    MessageHeader header;
    std::int32_t id = -1; ///< The number that a responder waits for.
    float seconds = 0;
};

void layout(auto& ar, TimerMessage& message) {
    layout(ar, message.header);
    ar.field("id", message.id);
    ar.field("seconds", message.seconds);
}

/// plSoundMsg
struct SoundMessage {
    enum Command : std::uint32_t {
        Play = 1 << 0,
        Stop = 1 << 1,
        SetLooping = 1 << 2,
        UnsetLooping = 1 << 3,
        Toggle = 1 << 5,
        AddCallbacks = 1 << 6,
        RemoveCallbacks = 1 << 7,
        GoToTime = 1 << 11,
        SetVolume = 1 << 12,
        SynchedPlay = 1 << 22,
    };

    MessageHeader header;
    Bits commands;
    std::int32_t sound = 0; ///< Among the audible's; -1: all.
    std::vector<Message> callbacks;
    double time = 0;
    float volume = 0;
    double begin = 0;
    double end = 0;
    Bool loops;
    Bool playing;
    float speed = 0;
    std::int32_t repeats = 0;
    std::uint32_t nameId = 0;
    std::uint8_t fadeCurve = 0;
};

void layout(auto& ar, SoundMessage& message) {
    layout(ar, message.header);
    ar.list("callbacks", message.callbacks);
    ar.flags(
        "commands", message.commands,
        "Play Stop SetLooping UnsetLooping SetBegin Toggle AddCallbacks RemoveCallbacks GetStatus GetSoundCount "
        "StatusReply GoToTime SetVolume SetTalkIcon ClearTalkIcon SetFadeIn SetFadeOut LocalOnly SelectFromGroup - "
        "FastForwardPlay FastForwardToggle SynchedPlay");
    ar.field("begin", message.begin);
    ar.field("end", message.end);
    ar.field("loops", message.loops);
    ar.field("playing", message.playing);
    ar.field("speed", message.speed);
    ar.field("time", message.time);
    ar.field("sound", message.sound);
    ar.field("repeats", message.repeats);
    ar.field("name_id", message.nameId);
    ar.field("volume", message.volume);
    ar.choice("fade_curve", message.fadeCurve, "Linear Logarithmic Exponential");
}

/// plEnableMsg. Sent to a scene object, the commands also say which of its parts is meant.
struct EnableMessage {
    enum Command : std::uint32_t {
        Disable = 1 << 0,
        Enable = 1 << 1,
        Drawing = 1 << 2,
        Physics = 1 << 3,
        Audio = 1 << 4,
        All = 1 << 5,
        ByClass = 1 << 6,
    };

    MessageHeader header;
    Bits commands;
    Bits classes; ///< Bit n stands for the class whose index is n in this version.
};

void layout(auto& ar, EnableMessage& message) {
    layout(ar, message.header);
    ar.flags("commands", message.commands, "Disable Enable Drawable Physical Audible All ByClass");
    ar.flags("classes", message.classes, "");
}

/// plResponderEnableMsg, plSimSuppressMsg
struct SwitchMessage {
    MessageHeader header;
    Bool set; ///< Enables a responder, but suppresses a collider.
};

void layout(auto& ar, SwitchMessage& message) {
    layout(ar, message.header);
    ar.field(ar.is(Class::plSimSuppressMsg) ? "suppress" : "enable", message.set);
}

/// plExcludeRegionMsg
struct ExcludeRegionMessage {
    /// To clear a region is to empty it and make it solid.
    enum class Command : std::uint8_t { Clear, Release };

    MessageHeader header;
    Command command = Command::Clear;
    std::uint32_t synchFlags = 0;
};

void layout(auto& ar, ExcludeRegionMessage& message) {
    layout(ar, message.header);
    ar.choice("command", message.command, "Clear Release");
    if (!ar.newEngine()) {
        ar.hexadecimal("synch_flags", message.synchFlags);
    }
}

} // namespace ageview::format
