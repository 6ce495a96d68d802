// The operations of a texture stage, named as in scene/pass.h. `c` and `a` are the running colour and alpha,
// `t` is the texel after any inversion, and `d` the lit vertex colour.

// The third coordinate is the layer of the array.
vec4 fetchPlain(sampler2DArray map, vec3 coordinates) {
#if NUDGED
    // Mesa 25's llvmpipe filters anisotropically to black where neighbouring pixels have the same coordinates.
    coordinates.xy += 1e-5 * fract(gl_FragCoord.xy * 0.5);
#endif
    return texture(map, coordinates);
}
vec4 fetchCube(samplerCube map, vec3 coordinates) {
    return texture(map, coordinates == vec3(0.0) ? vec3(0.0, 0.0, 1.0) : coordinates);
}
vec4 fetchProjected(sampler2DArray map, vec3 coordinates) {
    return texture(map, vec3(coordinates.xy / (abs(coordinates.z) < 1e-8 ? 1e-8 : coordinates.z), 0.0));
}

// Mixing uses the texel's own alpha even where the stage inverts it, so the operations get that too.
struct Texel {
    vec3 rgb;
    float a;
    float storedAlpha;
};

Texel invert(vec4 stored, bvec2 inversion) {
    return Texel(inversion.x ? 1.0 - stored.rgb : stored.rgb, inversion.y ? 1.0 - stored.a : stored.a, stored.a);
}

vec3 colorKeep(vec3 c, Texel t, vec3 d) { return c; }
vec3 colorTexel(vec3 c, Texel t, vec3 d) { return t.rgb; }
vec3 colorLit(vec3 c, Texel t, vec3 d) { return d; }
vec3 colorTexelTimesLit(vec3 c, Texel t, vec3 d) { return t.rgb * d; }
vec3 colorTexelTimesUnlit(vec3 c, Texel t, vec3 d) { return t.rgb * (1.0 - d); }
vec3 colorTimesLit(vec3 c, Texel t, vec3 d) { return c * d; }
vec3 colorAdd(vec3 c, Texel t, vec3 d) { return saturate(c + t.rgb); }
vec3 colorMultiply(vec3 c, Texel t, vec3 d) { return c * t.rgb; }
vec3 colorAddSigned(vec3 c, Texel t, vec3 d) { return saturate(c + t.rgb - 0.5); }
vec3 colorAddSigned2X(vec3 c, Texel t, vec3 d) { return saturate(2.0 * (c + t.rgb - 0.5)); }
vec3 colorDot3(vec3 c, Texel t, vec3 d) { return vec3(saturate(4.0 * dot(c - 0.5, t.rgb - 0.5))); }
vec3 colorMix(vec3 c, Texel t, vec3 d) { return mix(c, t.rgb, t.storedAlpha); }
vec3 colorAddRemainder(vec3 c, Texel t, vec3 d) { return saturate(t.rgb + (1.0 - t.storedAlpha) * c); }
vec3 colorAddShare(vec3 c, Texel t, vec3 d) { return saturate(t.rgb + t.storedAlpha * c); }

float alphaKeep(float a, Texel t, float d) { return a; }
float alphaTexel(float a, Texel t, float d) { return t.a; }
float alphaLit(float a, Texel t, float d) { return d; }
float alphaTexelTimesLit(float a, Texel t, float d) { return t.a * d; }
float alphaTimesLit(float a, Texel t, float d) { return a * d; }
float alphaAdd(float a, Texel t, float d) { return saturate(a + t.a); }
float alphaMultiply(float a, Texel t, float d) { return a * t.a; }
