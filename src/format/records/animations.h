// Animations of objects, and the modifiers that bind them.
#pragma once

#include "format/records/controllers.h"

namespace ageview::format {

/// A plAGApplicator: says which property of which object a channel sets.
struct Applicator {
    static constexpr std::array kClasses{Class::plMatrixChannelApplicator,
                                         Class::plRelativeMatrixChannelApplicator,
                                         Class::plMatrixDelayedCorrectionApplicator,
                                         Class::plPointChannelApplicator,
                                         Class::plQuatChannelApplicator,
                                         Class::plScalarChannelApplicator,
                                         Class::plLightDiffuseApplicator,
                                         Class::plLightAmbientApplicator,
                                         Class::plLightSpecularApplicator,
                                         Class::plSpotInnerApplicator,
                                         Class::plSpotOuterApplicator,
                                         Class::plOmniApplicator,
                                         Class::plOmniSqApplicator,
                                         Class::plOmniCutoffApplicator,
                                         Class::plParticlePPSApplicator,
                                         Class::plParticleLifeMinApplicator,
                                         Class::plParticleLifeMaxApplicator,
                                         Class::plParticleVelMinApplicator,
                                         Class::plParticleVelMaxApplicator,
                                         Class::plParticleAngleApplicator,
                                         Class::plParticleScaleMinApplicator,
                                         Class::plParticleScaleMaxApplicator,
                                         Class::plSoundVolumeApplicator};

    Class type = Class::plMatrixChannelApplicator;
    String target; ///< The name of a plAGModifier.
    Bool enabled = true;
    std::uint32_t sound = 0; ///< Of a volume: which of the object's sounds.
};

void layout(auto& ar, Applicator& applicator) {
    ar.field("enabled", applicator.enabled);
    ar.field("target", applicator.target);
    if (ar.is(Class::plSoundVolumeApplicator)) {
        ar.field("sound", applicator.sound);
    }
}

/// A plAGChannel: a controller or a constant.
struct Channel {
    static constexpr std::array kClasses{Class::plMatrixControllerChannel, Class::plPointControllerChannel,
                                         Class::plScalarControllerChannel, Class::plMatrixConstant,
                                         Class::plPointConstant,           Class::plQuatConstant,
                                         Class::plScalarConstant};

    Class type = Class::plMatrixControllerChannel;
    Controller controller;
    AffineParts rest; ///< Of a transform: the parts that have no keys.
    vec3 value{0};    ///< A constant point; a scalar is in x.
    glm::quat rotation = kNoRotation;
    String name; ///< Binding does not use it.

    /// Uru stores nothing for a constant matrix.
    [[nodiscard]] bool hasValue(Game game) const {
        return type != Class::None && (type != Class::plMatrixConstant || !isClassic(game));
    }
};

void layout(auto& ar, Channel& channel) {
    using enum Class;
    ar.field("name", channel.name);
    if (ar.is(plMatrixControllerChannel, plPointControllerChannel, plScalarControllerChannel)) {
        layoutController(ar, "controller", channel.controller);
    }
    if (ar.is(plMatrixControllerChannel) || (ar.is(plMatrixConstant) && !ar.classic())) {
        ar.field("rest", channel.rest);
    } else if (ar.is(plPointConstant)) {
        ar.field("value", channel.value);
    } else if (ar.is(plScalarConstant)) {
        ar.field("value", channel.value.x);
    } else if (ar.is(plQuatConstant)) {
        ar.field("value", channel.rotation);
    }
}

struct Track {
    Applicator applicator;
    Channel channel;
};

/// How a plATCAnim gathers or loses speed.
struct Ease {
    std::uint8_t kind = 0;
    float minSeconds = 0;
    float maxSeconds = 0;
    float seconds = 0;
};

void layout(auto& ar, Ease& ease) {
    ar.choice("kind", ease.kind, "None ConstantAcceleration Spline");
    ar.field("min_seconds", ease.minSeconds);
    ar.field("max_seconds", ease.maxSeconds);
    ar.field("seconds", ease.seconds);
}

/// What a plATCAnim adds to a plAGAnim.
struct Playback {
    static constexpr float kFromStart = -1;
    struct Marker {
        String name;
        float seconds = 0;
    };
    struct Loop {
        String name;
        float begin = 0;
        float end = 0;
    };

    float initial = kFromStart;
    Bool autoStart;
    Bool loops;
    float loopBegin = 0;
    float loopEnd = 0;
    Ease easeIn;
    Ease easeOut;
    std::vector<Marker> markers;
    std::vector<Loop> namedLoops;
    std::vector<float> stopPoints;
};

void layout(auto& ar, Playback& playback) {
    ar.field("initial", playback.initial);
    ar.field("auto_start", playback.autoStart);
    ar.field("loop_begin", playback.loopBegin);
    ar.field("loop_end", playback.loopEnd);
    ar.field("loops", playback.loops);
    ar.field("ease_in", playback.easeIn);
    ar.field("ease_out", playback.easeOut);
    ar.list("markers", playback.markers, [&](Playback::Marker& marker) {
        ar.field("name", marker.name);
        ar.field("seconds", marker.seconds);
    });
    ar.list("named_loops", playback.namedLoops, [&](Playback::Loop& loop) {
        ar.field("name", loop.name);
        ar.field("begin", loop.begin);
        ar.field("end", loop.end);
    });
    ar.list("stop_points", playback.stopPoints);
}

/// plAGAnim, plATCAnim, plAgeGlobalAnim, plEmoteAnim, plAGAnimBink
struct Animation {
    String name;
    std::vector<Track> tracks;
    float begin = 0;
    float end = 0;
    Playback playback;
    String variable; ///< A plAgeGlobalAnim follows this in place of a clock.

    vec2 magiQuestValues{0};
    std::uint8_t unknown = 0;
    float fadeInSeconds = 0; ///< An emote's.
    float fadeOutSeconds = 0;
    std::uint8_t bodyUsage = 0;
    String movieFile; ///< Of a filmed performance.
    String musicFile;
    String subtitle;
    Synched synched;
};

void layout(auto& ar, Animation& animation) {
    layout(ar, animation.synched);
    ar.field("name", animation.name);
    ar.field("begin", animation.begin);
    ar.field("end", animation.end);
    if (ar.moul() && std::max(ar.classVersion(ar.type()), ar.classVersion(Class::plAGAnim)) >= 5) {
        ar.field("magiquest_values", animation.magiQuestValues);
    }
    ar.list("tracks", animation.tracks, [&](Track& track) {
        ar.embedded("applicator", track.applicator, Applicator::kClasses);
        ar.embedded("channel", track.channel, Channel::kClasses);
    });
    if (ar.newEngine()) {
        ar.field("unknown", animation.unknown);
    }
    if (ar.is(Class::plAgeGlobalAnim)) {
        ar.field("variable", animation.variable);
    } else if (!ar.is(Class::plAGAnim)) {
        layout(ar, animation.playback);
    }
    if (ar.is(Class::plEmoteAnim)) {
        ar.field("fade_in_seconds", animation.fadeInSeconds);
        ar.field("fade_out_seconds", animation.fadeOutSeconds);
        ar.choice("body_usage", animation.bodyUsage, "Unknown Upper Full Lower");
    } else if (ar.is(Class::plAGAnimBink)) {
        ar.field("movie_file", animation.movieFile);
        ar.field("music_file", animation.musicFile);
        ar.field("subtitle", animation.subtitle);
    }
}

/// plAGModifier: gives its object a name that tracks can find.
struct AnimationTarget {
    String name;
    Modifier modifier;
};

void layout(auto& ar, AnimationTarget& target) {
    layout(ar, target.modifier);
    ar.field("name", target.name);
}

/// plAGMasterMod
struct AnimationMaster {
    Keys animations;
    std::string groupName;
    bool strayGroupName = false; ///< Myst V has no group name, but pages that libhsplasma wrote for it do.
    Bool grouped;
    Bool leadsGroup;
    Key forwarder;
    Keys unknown;
    Synched synched;
};

/// Without the choice of `strayGroupName`, which can be made only for a whole record.
void layoutMaster(auto& ar, AnimationMaster& master) {
    layout(ar, master.synched);
    if (!ar.newEngine() || master.strayGroupName) {
        ar.text32("group_name", master.groupName);
    }
    ar.list("animations", master.animations);
    if (ar.moul()) {
        ar.field("grouped", master.grouped);
        ar.optional("leads_group", master.leadsGroup, "forwarder", master.forwarder);
    } else if (ar.newEngine()) {
        ar.list("unknown", master.unknown);
    }
}

void layout(auto& ar, AnimationMaster& master) {
    ar.eitherIf(ar.newEngine(), "stray_group_name", master, master.strayGroupName, [&] { layoutMaster(ar, master); });
}

} // namespace ageview::format
