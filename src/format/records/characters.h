// Avatars and other characters.
#pragma once

#include "format/records/animations.h"

namespace ageview::format {

/// A plArmatureBrain: steers a character. Nothing that it stores is used, but for `isActor`.
struct ArmatureBrain {
    static constexpr std::array kClasses{
        Class::plArmatureBrain,  Class::plAvBrainHuman, Class::plAvBrainCritter, Class::plAvBrainQuab,
        Class::plAvBrainDrive,   Class::plAvBrainSwim,  Class::plAvBrainClimb,   Class::plAvBrainRideAnimatedPhysical,
        Class::plAvBrainPirahna, Class::plAvBrainAvatar};

    Class type = Class::None;
    Bool isActor;
    std::uint32_t unusedCount = 0;
    Bool hasUnusedKey;
    Key unusedKey;
    std::int32_t unusedInteger = 0;
    float unusedFloat = 0;
    double unusedDouble = 0;
};

void layout(auto& ar, ArmatureBrain& brain) {
    if (ar.newEngine()) {
        return;
    }
    ar.field("unused_count", brain.unusedCount);
    ar.optional("has_unused_key", brain.hasUnusedKey, "unused_key", brain.unusedKey);
    ar.field("unused_integer", brain.unusedInteger);
    ar.field("unused_float", brain.unusedFloat);
    ar.field("unused_double", brain.unusedDouble);
    if (ar.moul() && ar.is(Class::plAvBrainHuman)) {
        ar.field("is_actor", brain.isActor);
    }
}

/// One of a character's bodies.
struct DetailLevel {
    Key mesh;         ///< A scene object.
    Keys unusedBones; ///< The plAGModifiers of the bones that are unused from this level on.
};

void layout(auto& ar, DetailLevel& level) {
    ar.field("mesh", level.mesh);
    ar.list("unused_bones", level.unusedBones);
}

/// plArmatureMod, plArmatureLODMod: the objects beneath the one that lists it are a character.
struct Armature {
    AnimationMaster master;
    Key mesh;                        ///< Not in Myst V. Any levels replace it.
    std::vector<DetailLevel> levels; ///< The finest first.
    String rootName;
    std::vector<ArmatureBrain> brains;
    Bool hasOutfit;
    Key outfit;
    std::uint32_t body = 0;
    Bool hasEffects;
    Key effects;
    Key detector;
    vec3 min{0};
    vec3 max{0};
    float height = 5;
    float width = 2.5F;
    String animationPrefix;
    String footstepAge;
    String footstepPage;
};

void layoutBrains(auto& ar, Armature& armature) {
    ar.list("brains", armature.brains,
            [&](ArmatureBrain& brain) { ar.embedded(nullptr, brain, ArmatureBrain::kClasses); });
}

void layoutBodyAndEffects(auto& ar, Armature& armature) {
    ar.choice("body", armature.body, "Male Female Creature Actor");
    ar.optional("has_effects", armature.hasEffects, "effects", armature.effects);
}

void layoutUruArmature(auto& ar, Armature& armature) {
    ar.field("mesh", armature.mesh);
    ar.field("root_name", armature.rootName);
    layoutBrains(ar, armature);
    ar.optional("has_outfit", armature.hasOutfit, "outfit", armature.outfit);
    layoutBodyAndEffects(ar, armature);
    if (ar.classic()) {
        ar.field("min", armature.min);
        ar.field("max", armature.max);
    }
    ar.field("height", armature.height);
    ar.field("width", armature.width);
    if (ar.moul()) {
        ar.field("animation_prefix", armature.animationPrefix);
        ar.field("footstep_age", armature.footstepAge);
        ar.field("footstep_page", armature.footstepPage);
    }
    if (ar.is(Class::plArmatureLODMod)) {
        ar.list("levels", armature.levels);
    }
}

void layoutNewArmature(auto& ar, Armature& armature) {
    ar.list("levels", armature.levels);
    ar.usable(); // Hex Isle has brains whose layout is unknown.
    layoutBrains(ar, armature);
    ar.field("detector", armature.detector);
    ar.field("root_name", armature.rootName);
    layoutBodyAndEffects(ar, armature);
}

void layout(auto& ar, Armature& armature) {
    ar.eitherIf(ar.newEngine(), "stray_group_name", armature, armature.master.strayGroupName, [&] {
        layoutMaster(ar, armature.master);
        ar.newEngine() ? layoutNewArmature(ar, armature) : layoutUruArmature(ar, armature);
    });
}

/// plArmatureEffectsMgr
struct ArmatureEffects {
    Keys effects;
};

void layout(auto& ar, ArmatureEffects& manager) {
    ar.list("effects", manager.effects);
}

/// plArmatureEffectFootSound
struct FootstepSounds {
    Keys bySurface; ///< Each a plRandomSoundMod, in the order of a plArmatureEffectStateMsg's surfaces.
};

void layout(auto& ar, FootstepSounds& sounds) {
    ar.list8("by_surface", sounds.bySurface);
}

/// plNPCSpawnMod: puts a copy of a character at its object.
struct CharacterSpawn {
    String model;
    String account;
    Bool atLoad;
    Bool hasNotify;
    Message notify;
    Modifier modifier;
};

void layout(auto& ar, CharacterSpawn& spawn) {
    layout(ar, spawn.modifier);
    ar.field("model", spawn.model);
    ar.field("account", spawn.account);
    ar.field("at_load", spawn.atLoad);
    ar.optional("has_notify", spawn.hasNotify, "notify", spawn.notify);
}

/// plSpawnMod: Myst V's way to put a copy of an object from another page at its own.
struct ObjectSpawn {
    String age;
    String page;
    String object;
    Bool unknown;
    Bool hidden;
    Synched synched;
};

void layout(auto& ar, ObjectSpawn& spawn) {
    layout(ar, spawn.synched);
    ar.field("age", spawn.age);
    ar.field("page", spawn.page);
    ar.field("object", spawn.object);
    ar.field("unknown", spawn.unknown);
    ar.field("hidden", spawn.hidden);
}

/// plCloneSpawnModifier as MagiQuest Online has it, the one game that is known to use it. The other engines would put
/// the template's name before the record's own key.
struct CloneSpawn {
    String templateName;
    std::uint32_t userData = 0;
    Modifier modifier;
};

void layout(auto& ar, CloneSpawn& spawn) {
    layout(ar, spawn.modifier);
    ar.field("template_name", spawn.templateName);
    ar.field("user_data", spawn.userData);
}

} // namespace ageview::format
