// The small waves of a wave set. The engine sums them into a texture each frame; here they are summed for each pixel.

#if SHADES_WATER
uniform vec4 ripples[16]; // Turns across a tile, the phase in turns, and one over the length of the first two.
uniform vec4 noiseAxes;
uniform vec3 rippleDetail; // Chop, the strength of the noise, and how far that has drifted.
uniform vec3 waterTint;

in mat3 rippleFrame;
in vec2 rippleCoordinates;
in vec3 viewRay;

vec2 randomAt(ivec2 cell) {
    uvec2 wrapped = uvec2(cell & 63);
    uint bits = (wrapped.x * 64u + wrapped.y + 1u) * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA77u;
    return vec2(bits >> 24, bits >> 12 & 255u) / 255.0;
}

// A repeating, filtered square of 64 x 64 random pairs.
vec2 noiseAt(vec2 place) {
    ivec2 cell = ivec2(floor(place * 64.0));
    vec2 share = fract(place * 64.0);
    return mix(mix(randomAt(cell), randomAt(cell + ivec2(1, 0)), share.x),
               mix(randomAt(cell + ivec2(0, 1)), randomAt(cell + ivec2(1, 1)), share.x), share.y);
}

// Within a thousandth of sin(TAU * turns), at a fraction of the cost where there is no hardware for that.
vec2 sineOfTurns(vec2 turns) {
    vec2 t = 0.5 - fract(turns);
    vec2 parabola = 8.0 * t * (1.0 - 2.0 * abs(t));
    return parabola * (0.775 + 0.225 * abs(parabola));
}

vec3 waterColor(samplerCube environment, vec3 reflectance) {
    vec2 uv = rippleCoordinates;
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 16; ++i) {
        vec2 turns = ripples[i].xy;
        vec2 sineAndCosine = sineOfTurns(dot(turns, uv) + ripples[i].z + vec2(0.0, 0.25));
        // A wave of under two pixels would only sparkle.
        float resolved = saturate(2.0 - 4.0 * (abs(dot(turns, across)) + abs(dot(turns, down))));
        slope -= 0.5 * resolved * ripples[i].w * turns * sineAndCosine.y * power(0.5 + 0.5 * sineAndCosine.x, rippleDetail.x);
    }
    vec2 grain = vec2(dot(noiseAxes.xy, uv), dot(noiseAxes.zw, uv));
    float drift = rippleDetail.z;
    vec2 noise = noiseAt(grain - drift) + noiseAt(grain + vec2(drift, 0.3 - drift)) - 1.0;
    slope += rippleDetail.y * noise * saturate(1.5 - 64.0 * length(fwidth(grain)));

    vec3 reflection = reflect(unit(viewRay), unit(rippleFrame * vec3(slope, 1.0)));
    return saturate(texture(environment, reflection.xzy).rgb * reflectance + waterTint);
}
#endif

#if SHADES_REFLECTION
in mat3 rippleFrame;
in vec3 viewRay;

// A decal that only bends the reflection.
vec3 bentReflection(samplerCube environment, vec4 bump) {
    vec3 normal = unit(rippleFrame * (2.0 * bump.rgb - 1.0));
    return texture(environment, reflect(unit(viewRay), normal).xzy).rgb * bump.a;
}
#endif
