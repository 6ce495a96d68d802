// What an avatar does at the scene object that lists one of these.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plOneShotMod: the avatar walks there and plays one animation.
struct OneShot {
    String animation;
    float seekSeconds = 0;
    Bool drivable;
    Bool reversible;
    Bool smartSeek;
    Bool noSeek;
    Bool magiQuestFlag;
    Modifier modifier;
};

void layout(auto& ar, OneShot& shot) {
    layout(ar, shot.modifier);
    ar.field("animation", shot.animation);
    ar.field("seek_seconds", shot.seekSeconds);
    ar.field("drivable", shot.drivable);
    ar.field("reversible", shot.reversible);
    ar.field("smart_seek", shot.smartSeek);
    ar.field("no_seek", shot.noSeek);
    if (ar.moul() && ar.classVersion(Class::plOneShotMod) >= 3) {
        ar.field("magiquest_flag", shot.magiQuestFlag);
    }
}

/// plAnimStage
struct BehaviorStage {
    enum Notify : std::uint8_t { OnEnter = 0x1, OnLoop = 0x2, OnAdvance = 0x4, OnRegress = 0x8 };
    enum class Play : std::uint32_t { Never, ByKey, ByItself };
    enum class Leave : std::uint32_t { Never, OnMovement, ByItself, OnAnyKey };

    String animation;
    std::uint8_t notifies = 0;
    Play forwards = Play::ByItself;
    Play backwards = Play::Never;
    Leave advance = Leave::ByItself;
    Leave regress = Leave::Never;
    std::int32_t loops = 0; ///< -1: without end.
    Bool jumpsOnAdvance;    ///< To `advanceTo`, rather than to the next stage.
    std::uint32_t advanceTo = 0;
    Bool jumpsOnRegress;
    std::uint32_t regressTo = 0;
};

void layout(auto& ar, BehaviorStage& stage) {
    constexpr Names kPlay = "Never ByKey ByItself";
    constexpr Names kLeave = "Never OnMovement ByItself OnAnyKey";
    ar.field("animation", stage.animation);
    ar.flags("notifies", stage.notifies, "Enter Loop Advance Regress");
    ar.choice("forwards", stage.forwards, kPlay);
    ar.choice("backwards", stage.backwards, kPlay);
    ar.choice("advance", stage.advance, kLeave);
    ar.choice("regress", stage.regress, kLeave);
    ar.field("loops", stage.loops);
    ar.field("jumps_on_advance", stage.jumpsOnAdvance);
    ar.field("advance_to", stage.advanceTo);
    ar.field("jumps_on_regress", stage.jumpsOnRegress);
    ar.field("regress_to", stage.regressTo);
}

/// plMultistageBehMod: the avatar walks there and plays a series of animations.
struct Multistage {
    std::vector<BehaviorStage> stages;
    Bool freezesPhysics;
    Bool smartSeek;
    Bool reversesControlsOnRelease;
    Keys receivers; ///< Unused: it answers whoever has started it.
    Modifier modifier;
};

void layout(auto& ar, Multistage& behavior) {
    layout(ar, behavior.modifier);
    ar.field("freezes_physics", behavior.freezesPhysics);
    ar.field("smart_seek", behavior.smartSeek);
    ar.field("reverses_controls_on_release", behavior.reversesControlsOnRelease);
    ar.list("stages", behavior.stages);
    ar.list("receivers", behavior.receivers);
}

/// plSittingModifier
struct Seat {
    Keys receivers;
    std::uint8_t flags = 0x1;
    Modifier modifier;
};

void layout(auto& ar, Seat& seat) {
    layout(ar, seat.modifier);
    ar.flags("flags", seat.flags, "ApproachFront ApproachLeft ApproachRight ApproachRear DisableForward");
    ar.list("receivers", seat.receivers);
}

/// plSeekPointMod, a place that an avatar can be sent to, and plAliasModifier: each gives its object a name.
struct ObjectAlias {
    std::string name;
    Modifier modifier;
};

void layout(auto& ar, ObjectAlias& alias) {
    layout(ar, alias.modifier);
    ar.text32("name", alias.name);
}

} // namespace ageview::format
