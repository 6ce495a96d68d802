// The modifiers that bring shaders of their own.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

struct Waves {
    float maxLength = 0;
    float minLength = 0;
    float amplitudeOverLength = 0;
    float chop = 0;
    float spreadRadians = 0;
    float unknown = 0;
};

void layout(auto& ar, Waves& waves, bool hasSixth) {
    ar.field("max_length", waves.maxLength);
    ar.field("min_length", waves.minLength);
    ar.field("amplitude_over_length", waves.amplitudeOverLength);
    ar.field("chop", waves.chop);
    ar.field("spread_radians", waves.spreadRadians);
    if (hasSixth) {
        ar.field("unknown", waves.unknown);
    }
}

/// The foam along a wave set's shores.
struct Foam {
    float wispiness = 0;
    vec4 unusedTint{0};
    vec4 maxColor{0};
    vec4 minColor{0};
    float edgeOpacity = 0;
    float edgeRadius = 0;
    float period = 0;
    float fingerLength = 0;
};

void layout(auto& ar, Foam& foam) {
    ar.field("wispiness", foam.wispiness);
    ar.color("tint", foam.unusedTint);
    ar.color("max_color", foam.maxColor);
    ar.color("min_color", foam.minColor);
    ar.field("edge_opacity", foam.edgeOpacity);
    ar.field("edge_radius", foam.edgeRadius);
    ar.field("period", foam.period);
    ar.field("finger_length", foam.fingerLength);
}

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
    Foam foam;
    vec4 unusedTint{0}; ///< The material overrides it.
    vec4 specularTint{1};
    vec3 environmentCenter{0};
    float environmentRefresh = 0;
    float environmentRadius = 0;
    Keys shores;
    Keys decals;
    Key environment;
    Key reference; ///< An object that gives the height and the wind.
    Keys buoys;
    float longestWave = 0;
    bool shortWaves = false; ///< Only one source knows of the sixth value in Hex Isle's waves.
    Modifier modifier;
};

void layoutWaveSetBody(auto& ar, WaveSet& set) {
    const bool hasSixth = ar.hexIsle() && !set.shortWaves;
    ar.field("longest_wave", set.longestWave);
    ar.group("swell", [&] { layout(ar, set.swell, hasSixth); });
    ar.group("ripples", [&] { layout(ar, set.ripples, hasSixth); });
    ar.field("ripple_scale", set.rippleScale);
    ar.field("wind", set.wind);
    ar.field("noise", set.noise);
    ar.field("ripple_fade_start", set.rippleFadeStart);
    ar.field("ripple_fade_end", set.rippleFadeEnd);
    ar.field("height", set.height);
    ar.field("depth_offset", set.depthOffset);
    ar.field("deep", set.deep);
    ar.field("shallow", set.shallow);
    ar.field("depth_falloff", set.depthFalloff);
    ar.field("foam", set.foam);
    ar.color("tint", set.unusedTint);
    ar.color("specular_tint", set.specularTint);
    ar.field("environment_center", set.environmentCenter);
    ar.field("environment_refresh", set.environmentRefresh);
    ar.field("environment_radius", set.environmentRadius);
    ar.list("shores", set.shores);
    ar.list("decals", set.decals);
    ar.field("environment", set.environment);
    if (set.modifier.flags.has(WaveSet::kHasReference)) {
        ar.field("reference", set.reference);
    }
    if (ar.moul() && set.modifier.flags.has(WaveSet::kHasBuoys)) {
        ar.list("buoys", set.buoys);
    }
}

void layout(auto& ar, WaveSet& set) {
    layout(ar, set.modifier, "16=HasReference HasBuoys");
    ar.eitherIf(ar.hexIsle(), "short_waves", set, set.shortWaves, [&] { layoutWaveSetBody(ar, set); });
}

/// plGrassShaderMod
struct GrassShader {
    struct Wave {
        vec3 displacement{0};
        vec3 phaseRates{0}; ///< Turns for a foot of x, a foot of y and a second.
    };

    Key material;
    std::array<Wave, 4> waves;
    Synched synched;
};

void layout(auto& ar, GrassShader& shader) {
    layout(ar, shader.synched);
    ar.field("material", shader.material);
    ar.each("waves", shader.waves, [&](GrassShader::Wave& wave) {
        ar.field("displacement", wave.displacement);
        ar.field("phase_rates", wave.phaseRates);
    });
}

/// plBubbleShaderMod: one of Myst V's linking bubbles. No source gives its shader.
struct BubbleShader {
    struct Wave {
        float height = 0;
        float offset = 0;
        vec2 direction{0};
        float speed = 0;
    };

    Key outerMaterial;
    Key innerMaterial;
    Key filmTexture;
    float unknown = 0;
    Keys cubeMaps; ///< They show the destinations.
    std::array<Wave, 4> waves;
    std::array<float, 8> unknownNumbers{}; ///< Among them are fades by distance and by angle.
    Synched synched;
};

void layout(auto& ar, BubbleShader& shader) {
    layout(ar, shader.synched);
    ar.field("outer_material", shader.outerMaterial);
    ar.field("inner_material", shader.innerMaterial);
    ar.field("film_texture", shader.filmTexture);
    ar.field("unknown", shader.unknown);
    ar.list("cube_maps", shader.cubeMaps);
    ar.each("waves", shader.waves, [&](BubbleShader::Wave& wave) {
        ar.field("height", wave.height);
        ar.field("offset", wave.offset);
        ar.field("direction", wave.direction);
        ar.field("speed", wave.speed);
    });
    ar.field("unknown_numbers", shader.unknownNumbers);
}

} // namespace ageview::format
