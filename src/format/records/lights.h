// Lights, the settings of their shadows, and fog.
#pragma once

#include "format/fni_file.h"
#include "format/records/common.h"

namespace ageview::format {

/// Bits of a light's properties.
namespace light_prop {
constexpr std::uint32_t kDisabled = 1 << 0;
constexpr std::uint32_t kMovable = 1 << 3;
constexpr std::uint32_t kHasIncludes = 1 << 4; ///< It lights only the spans that list it.
constexpr std::uint32_t kIncludesCharacters = 1 << 5;
constexpr std::uint32_t kOverAll = 1 << 7;
constexpr std::uint32_t kHasSpecular = 1 << 8;
constexpr std::uint32_t kShadowOnly = 1 << 9;
constexpr std::uint32_t kShadowLightGroup = 1 << 10; ///< Its shadows fall only on what it lights.
constexpr Names kNames = "Disable - CastShadows Movable HasIncludes IncludesChars - OverAll HasSpecular ShadowOnly "
                         "ShadowLightGroup ForceProj";
} // namespace light_prop

/// The values of a light that an animation can replace.
struct LightValues {
    vec3 ambient{0};
    vec3 diffuse{1};     ///< With the intensity folded in, so it may be negative or above 1.
    float intensity = 1; ///< Decides the range.
    vec3 specular{0};
    vec3 attenuation{1, 0, 0}; ///< Constant, linear, quadratic.
    float cutoff = 0;          ///< The range when there is no linear or quadratic term; 0: unlimited.
    float falloff = 1;
    float innerRadians = 0; ///< Half angles.
    float outerRadians = 0;

    bool operator==(const LightValues&) const = default;
};

/// Any plLightInfo. It sits at the origin of light space and shines along -Z.
struct Light {
    Interface base;
    LightValues values;
    Transform lightToLocal;
    Transform lightToWorld;
    Key projection; ///< A layer.
    Key softVolume;
    Key sceneNode;
    Keys visRegions;
    vec3 boxSize{0};            ///< Of a limited directional light: width, height, depth.
    vec2 unusedAlphas{1};       ///< Of the ambient and specular colours.
    bool hexIsleCutoff = false; ///< The sources disagree on whether Hex Isle stores one.
};

void layoutPointLight(auto& ar, Light& light) {
    ar.field("attenuation", light.values.attenuation);
    if (!ar.hexIsle() || light.hexIsleCutoff) {
        ar.field("cutoff", light.values.cutoff);
    }
    if (ar.is(Class::plSpotLightInfo)) {
        ar.field("falloff", light.values.falloff);
        ar.field("inner_radians", light.values.innerRadians);
        ar.field("outer_radians", light.values.outerRadians);
    }
}

void layout(auto& ar, Light& light) {
    layout(ar, light.base, light_prop::kNames);
    ar.color("ambient", light.values.ambient, light.unusedAlphas.x);
    ar.color("diffuse", light.values.diffuse, light.values.intensity);
    ar.color("specular", light.values.specular, light.unusedAlphas.y);
    ar.transform("light_to_local", "local_to_light", light.lightToLocal);
    ar.transform("light_to_world", "world_to_light", light.lightToWorld);
    ar.field("projection", light.projection);
    ar.field("soft_volume", light.softVolume);
    ar.field("scene_node", light.sceneNode);
    ar.list("vis_regions", light.visRegions);
    if (ar.is(Class::plLimitedDirLightInfo)) {
        ar.field("box_size", light.boxSize);
    } else if (ar.is(Class::plOmniLightInfo, Class::plSpotLightInfo)) {
        ar.eitherIf(ar.hexIsle(), "has_cutoff", light, light.hexIsleCutoff, [&] { layoutPointLight(ar, light); });
    }
}

/// plPointShadowMaster, plDirectShadowMaster: the shadows of the light on the same object.
struct ShadowMaster {
    static constexpr std::uint32_t kSelfShadow = 1 << 1;

    Interface base;
    float attenuationDistance = 10;
    float maxDistance = 0;
    float minDistance = 0;
    std::uint32_t maxSize = 256;
    std::uint32_t minSize = 256;
    float power = 1;
};

void layout(auto& ar, ShadowMaster& master) {
    layout(ar, master.base, "Disabled SelfShadow");
    ar.field("attenuation_distance", master.attenuationDistance);
    ar.field("max_distance", master.maxDistance);
    ar.field("min_distance", master.minDistance);
    ar.field("max_size", master.maxSize);
    ar.field("min_size", master.minSize);
    ar.field("power", master.power);
}

/// plShadowCaster: all the objects that list it cast one shadow.
struct ShadowCaster {
    enum Flag : std::uint8_t { SelfShadow = 0x1, LimitResolution = 0x4 };

    std::uint8_t flags = 0;
    float boost = 1;
    float attenuationScale = 1;
    float blurScale = 0;
    Modifier modifier;
};

void layout(auto& ar, ShadowCaster& caster) {
    layout(ar, caster.modifier);
    ar.flags("flags", caster.flags, "SelfShadow Perspective LimitResolution");
    ar.field("boost", caster.boost);
    ar.field("attenuation_scale", caster.attenuationScale);
    ar.field("blur_scale", caster.blurScale);
}

/// plFogEnvironment
struct FogEnvironment {
    Fog fog;
    float unusedAlpha = 1;
};

void layout(auto& ar, FogEnvironment& environment) {
    Fog& fog = environment.fog;
    ar.choice("kind", fog.kind, "Linear Exp Exp2 None");
    ar.field("start", fog.start);
    ar.field("end", fog.end);
    ar.field("density", fog.density);
    ar.color("color", fog.color, environment.unusedAlpha);
}

} // namespace ageview::format
