// Footprints, ripples and the like, which the engine makes while it runs.
#pragma once

#include "format/records/modifiers.h"

namespace ageview::format {

/// Any plDynaDecalMgr: marks its targets where something touches them.
struct DecalManager {
    Key preshadedMaterial;
    Key litMaterial;
    Keys targets;
    Keys particleObjects; ///< They emit where a decal is made.
    std::uint32_t maxVertices = 0;
    std::uint32_t maxIndices = 0;
    std::uint32_t needsEnabling = 0;
    float intensity = 1;
    float wetSeconds = 0;
    float fadeInEnd = 0; ///< These three are ages of a decal, in seconds.
    float fadeOutStart = 0;
    float lifeSeconds = 0;
    vec2 gridSize{0};
    vec3 scale{1};
    float particleSeconds = 0;
    Keys notifies;
    vec3 initialUvw{0}; ///< Of a ripple, which grows by scaling its texture.
    vec3 finalUvw{0};
    Key waveSet;
    vec3 defaultDirection{0}; ///< Of a wake.
    AnimPath path{.type = Class::None};
    float pathWeight = 0;
    float velocityWeight = 0;
    Synched synched;
};

void layoutRipples(auto& ar, DecalManager& manager) {
    ar.field("initial_uvw", manager.initialUvw);
    ar.field("final_uvw", manager.finalUvw);
    if (ar.is(Class::plDynaRippleVSMgr, Class::plDynaTorpedoVSMgr)) {
        ar.field("wave_set", manager.waveSet);
    } else if (ar.is(Class::plDynaWakeMgr)) {
        ar.field("default_direction", manager.defaultDirection);
        ar.embedded("path", manager.path, AnimPath::kClasses);
        ar.field("path_weight", manager.pathWeight);
        ar.field("velocity_weight", manager.velocityWeight);
    }
}

void layout(auto& ar, DecalManager& manager) {
    layout(ar, manager.synched);
    ar.field("preshaded_material", manager.preshadedMaterial);
    ar.field("lit_material", manager.litMaterial);
    ar.list("targets", manager.targets);
    ar.list("particle_objects", manager.particleObjects);
    ar.field("max_vertices", manager.maxVertices);
    ar.field("max_indices", manager.maxIndices);
    ar.choice("needs_enabling", manager.needsEnabling, "False True");
    ar.field("intensity", manager.intensity);
    ar.field("wet_seconds", manager.wetSeconds);
    ar.field("fade_in_end", manager.fadeInEnd);
    ar.field("fade_out_start", manager.fadeOutStart);
    ar.field("life_seconds", manager.lifeSeconds);
    ar.field("grid_size", manager.gridSize);
    ar.field("scale", manager.scale);
    ar.field("particle_seconds", manager.particleSeconds);
    ar.list("notifies", manager.notifies);
    if (!ar.is(Class::plDynaFootMgr, Class::plDynaBulletMgr)) {
        layoutRipples(ar, manager);
    }
}

/// plDecalEnableMod: whoever enters its region leaves prints for a while.
struct DecalEnabler {
    Keys managers;
    float wetSeconds = 0;
    Modifier modifier;
};

void layout(auto& ar, DecalEnabler& enabler) {
    layout(ar, enabler.modifier);
    ar.list("managers", enabler.managers);
    ar.field("wet_seconds", enabler.wetSeconds);
}

/// plPrintShape, plActivePrintShape: the print that a limb or an object leaves.
struct PrintShape {
    Interface base;
    vec3 size{0}; ///< Width, length, height.
    Keys managers;
};

void layout(auto& ar, PrintShape& shape) {
    layout(ar, shape.base);
    ar.field("size", shape.size);
    if (ar.is(Class::plActivePrintShape)) {
        ar.list("managers", shape.managers);
    }
}

} // namespace ageview::format
