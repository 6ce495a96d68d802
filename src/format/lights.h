#pragma once

#include "format/fni_file.h"
#include "format/scene_objects.h"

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
    mat4 lightToLocal{1};
    mat4 lightToWorld{1};
    Key projection; ///< A layer.
    Key softVolume;
    Key sceneNode;
    Keys visRegions;
    vec3 boxSize{0}; ///< Of a limited directional light: width, height, depth.
};

Light readLight(Reader& in, Class type);
Fog readFogEnvironment(Reader& in);

} // namespace ageview::format
