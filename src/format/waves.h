// The two modifiers that bring shaders of their own.
#pragma once

#include "format/reader.h"

namespace ageview::format {

struct Waves {
    float maxLength = 0;
    float minLength = 0;
    float amplitudeOverLength = 0;
    float chop = 0;
    float spreadRadians = 0;
};

/// plWaveSet7. In the four vectors about depth, x is for opacity, y for reflection and z for the waves' height.
struct WaveSet {
    static constexpr std::uint32_t kHasReference = 1 << 16;
    static constexpr std::uint32_t kHasBuoys = 1 << 17;

    Waves swell;
    Waves ripples;
    float rippleScale = 1;
    vec3 wind{0, 1, 0};
    float noise = 0;
    float rippleFadeStart = 0;
    float rippleFadeEnd = 0;
    float height = 0;
    vec3 depthOffset{0};
    vec3 deep{1};
    vec3 shallow{0};
    vec3 depthFalloff{1};
    vec4 specularTint{1};
    vec3 environmentCenter{0};
    float environmentRefresh = 0;
    float environmentRadius = 0;
    Keys shores;
    Keys decals;
    Key environment;
    Key reference; ///< An object that gives the height and the wind.
};

/// plGrassShaderMod
struct GrassShader {
    struct Wave {
        vec3 displacement{0};
        vec3 phaseRates{0}; ///< Turns for a foot of x, a foot of y and a second.
    };

    Key material;
    std::array<Wave, 4> waves;
};

WaveSet readWaveSet(Reader& in);
GrassShader readGrassShader(Reader& in);

} // namespace ageview::format
