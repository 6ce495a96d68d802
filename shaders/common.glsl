// Put before every shader, after the #defines that select its variant.

float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec3 saturate(vec3 v) { return clamp(v, 0.0, 1.0); }
vec4 saturate(vec4 v) { return clamp(v, 0.0, 1.0); }

// GLSL leaves normalize() undefined for the zero vector, and pow() for a base that is not positive.
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }
float power(float base, float exponent) { return pow(max(base, 1e-8), max(exponent, 0.0)); }

// Values of SHADING.
#define SHADING_ENGINE 0
#define SHADING_VERTEX_COLOR 1
#define SHADING_HEADLIGHT 2
#define SHADING_NORMALS 3
#define SHADING_UV 4
#define SHADING_DEPTH 5
#define SHADING_FLAT 6
#define SHADING_SHADOW 7
#define SHADING_CASTER 8
#define SHADING_CLAY 9
#define HAS_DETAIL (SHADING == SHADING_HEADLIGHT || SHADING == SHADING_NORMALS || SHADING == SHADING_UV || SHADING == SHADING_CLAY)

// Values of MOTION, in the order of scene::Pass::Motion.
#define MOTION_GRASS 1
#define MOTION_WATER 2
#define MOTION_AFLOAT 3
#define MOTION_SHORE 4
#define MOTION_REFLECTING 5
#define FLOATS (MOTION >= MOTION_WATER)
#define SHADES_FOAM (MOTION == MOTION_SHORE && (SHADING == SHADING_ENGINE || SHADING == SHADING_HEADLIGHT))
#define SHADES_REFLECTION (MOTION == MOTION_REFLECTING && (SHADING == SHADING_ENGINE || SHADING == SHADING_HEADLIGHT))

const float TAU = 6.2831853;

// White at `range.x` feet and black at `range.y`, in even steps for each doubling of the distance.
float readableDepth(float feet, vec2 range) {
    return 1.0 - 0.95 * saturate(log(max(feet, range.x) / range.x) / log(range.y / range.x));
}
