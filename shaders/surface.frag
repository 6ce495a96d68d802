// The fragment half of the fixed-function pipeline. FOR_EACH_STAGE lists the pass's texture stages.

in vec4 lit;
#if ALL_ROUND
in vec3 fromEye;
#define viewDepth length(fromEye)
#else
in float viewDepth;
#endif
#if SPECULAR
in vec3 specular;
#endif
#if HAS_DETAIL
in vec3 detail;
in vec3 sight;
#endif
#define STAGE(i, kind, source, Sampler, fetch, colorOp, alphaOp, inversion) \
    in vec3 coordinates##i; uniform Sampler stage##i;
FOR_EACH_STAGE
#undef STAGE

#if SHADING == SHADING_SHADOW
uniform sampler2D shadowMap;
in vec4 inShadow;

float shadowStrength() {
    // The depth is filtered before it is compared, as in the engine.
    vec4 caster = textureLod(shadowMap, inShadow.xy / max(inShadow.w, 1e-8), 0.0);
    float depth = saturate(inShadow.z);
    return depth - caster.a >= 0.5 / 255.0 ? caster.r * (1.0 - depth) : 0.0;
}
#endif

uniform float alphaThreshold;
uniform vec4 fogCurve; // At depth d the share of the surface's colour is (x + y d) * 2^-(z d + w d d).
uniform vec3 fogColor;
uniform vec4 flatColor;
uniform vec2 depthRange;

out vec4 fragment;

void main() {
    // Multisampling evaluates colours outside the triangle, where they can leave 0..1.
    vec4 d = saturate(lit);
#if SHADING == SHADING_HEADLIGHT
    d.rgb = vec3(0.35 + 0.65 * max(dot(unit(detail), unit(sight)), 0.0));
#endif

    vec3 c = d.rgb;
    float a = INVERT_VERTEX_ALPHA == 1 ? 1.0 - d.a : d.a;
#define STAGE(i, kind, source, Sampler, fetch, colorOp, alphaOp, inversion) { \
        Texel t = invert(fetch(stage##i, coordinates##i), inversion); \
        c = colorOp(c, t, d.rgb); \
        a = alphaOp(a, t, d.a); }
    FOR_EACH_STAGE
#if SHADES_WATER
    c = waterColor(stage0, d.rgb);
#endif
#if SHADES_REFLECTION
    c = bentReflection(stage0, texture(stage1, coordinates1)) * d.rgb * d.a;
#endif
#if SHADES_FOAM
    vec4 foam = d * foamColor(stage0, coordinates0);
    c = foam.rgb;
    a = foam.a;
#endif
#if CLOSING_MULTIPLY
    c *= d.rgb;
#endif
#if SPECULAR
    c = saturate(c + specular);
#endif

#if SHADING == SHADING_SHADOW
    c *= a * shadowStrength();
#endif

#if SHADING == SHADING_CASTER
    c = vec3(1.0);
    a = (viewDepth - depthRange.x) / (depthRange.y - depthRange.x) + 2.0 / 256.0;
#elif SHADING == SHADING_NORMALS
    c = 0.5 + 0.5 * unit(detail);
#elif SHADING == SHADING_UV
    vec2 cell = floor(detail.xy * 8.0);
    c = vec3(fract(detail.xy), 0.2) * (0.8 + 0.2 * mod(cell.x + cell.y, 2.0));
#elif SHADING == SHADING_DEPTH
    c = vec3(readableDepth(viewDepth, depthRange));
#elif SHADING == SHADING_FLAT
    c = flatColor.rgb;
    a = flatColor.a;
#elif SHADING == SHADING_CLAY
    c = vec3(0.09, 0.1, 0.125) * (1.0 + 1.8 * abs(dot(unit(detail), unit(sight))));
#else
    float z = max(viewDepth, 0.0);
    float clearness = fogCurve.x + fogCurve.y * z;
#if CURVED_FOG
    clearness *= exp2(-z * (fogCurve.z + fogCurve.w * z));
#endif
    c = mix(fogColor, c, saturate(clearness));
#endif

    fragment = vec4(c, a);
    // Last, because texture look-ups need the derivatives that a discard leaves undefined.
#if ALPHA_TEST
    if (a < alphaThreshold) {
        discard;
    }
#endif
}
