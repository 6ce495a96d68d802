// The vertex half of the fixed-function pipeline. FOR_EACH_STAGE lists the pass's texture stages.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in int span;
layout(location = 4) in vec3 uvw0;
layout(location = 5) in vec3 uvw1;
layout(location = 6) in vec3 uvw2;
layout(location = 7) in vec3 uvw3;
layout(location = 8) in vec3 uvw4;
layout(location = 9) in vec3 uvw5;
layout(location = 10) in vec3 uvw6;
layout(location = 11) in vec3 uvw7;
const vec3 uvw8 = vec3(0.0);

uniform samplerBuffer spans; // render/span_table.cpp describes its layout.
uniform mat4 worldToEye;
uniform mat4 eyeToClip;
uniform mat4 worldToCamera; // The engine's camera space: +Z is forward.
uniform vec4 eye;           // w is 0 in an orthographic view, where this is a direction.
uniform float farPlane;
uniform float depthBias;

// Each of these is rgb + a * the vertex colour.
uniform vec4 emission;
uniform vec4 ambientReflectance;
uniform vec4 diffuseReflectance;
uniform vec2 opacity; // x + y * the vertex alpha
uniform vec2 fadeShares; // How far the span's fade acts on its opacity, and on its diffuse reflectance.
uniform vec3 ambientLight;
uniform vec3 specularReflectance;
uniform int soleLight; // If not negative, the only light of this draw.
uniform mat4 stageMatrices[8];
uniform vec4 stageLayers[2];
uniform int firstTail; // If not negative, the layers are the span's own, from this one on.

// Later passes must land on exactly the depth of the first.
invariant gl_Position;

out vec4 lit;
#if ALL_ROUND
out vec3 fromEye;
#else
out float viewDepth;
#endif
#if SPECULAR
out vec3 specular;
#endif
#if HAS_DETAIL
out vec3 detail;
out vec3 sight;
#endif
#if SHADING == SHADING_SHADOW
uniform mat4 worldToShadow;
uniform vec4 shadowLight; // w is 0 for a direction.
out vec4 inShadow;        // (u w, v w, depth, w)
#endif

#define STAGE(i, kind, source, Sampler, fetch, colorOp, alphaOp, inversion) out vec3 coordinates##i;
FOR_EACH_STAGE
#undef STAGE

// The kinds of texture coordinates. `tails` holds four layers, of twelve bits each.
vec3 spatial(int stage, vec4 coordinates, ivec2 tails) { return coordinates.xyz; }
vec3 layered(int stage, vec4 coordinates, ivec2 tails) {
    int slot = firstTail + stage;
    int tail = (slot < 2 ? tails.x : tails.y) >> 12 * (slot & 1) & 4095;
    return vec3(coordinates.xy, firstTail < 0 ? stageLayers[stage >> 2][stage & 3] : float(tail));
}

void main() {
    int record = span * 6;
    mat3x4 rows = mat3x4(texelFetch(spans, record), texelFetch(spans, record + 1), texelFetch(spans, record + 2));
    vec4 values = texelFetch(spans, record + 3);
    vec4 tint = color;
#if MOTION == MOTION_GRASS
    vec3 worldPosition = vec4(swayed(position, uvw0.y), 1.0) * rows;
#elif FLOATS
    Surface surface = lifted(vec4(position, 1.0) * rows, color.a);
    vec3 worldPosition = surface.position + vec3(0.0, 0.0, MOTION == MOTION_AFLOAT || MOTION == MOTION_REFLECTING ? 0.1 : 0.0);
    tint = color.gggr;
#else
    vec3 worldPosition = vec4(position, 1.0) * rows;
#endif

    // The cofactors are the inverse transpose, but for a factor whose sign is the determinant's.
    mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    vec3 worldNormal = unit(normal * cofactors) * (dot(rows[0].xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0);
    vec3 toEye = unit(eye.xyz - worldPosition * eye.w);

    vec3 cameraPosition = (worldToCamera * vec4(worldPosition, 1.0)).xyz;
    vec3 cameraNormal = mat3(worldToCamera) * worldNormal;
    vec3 cameraReflection = mat3(worldToCamera) * reflect(-toEye, worldNormal);

    // In two steps: far from the origin, one matrix would round z and w apart by more than a decal's bias.
    precise vec4 eyePosition = worldToEye * vec4(worldPosition, 1.0);
    gl_Position = eyeToClip * eyePosition;
    gl_Position.z -= depthBias * gl_Position.w;
#if ALL_ROUND
    fromEye = cameraPosition;
    gl_ClipDistance[0] = farPlane - gl_Position.w;
#else
    viewDepth = cameraPosition.z;
    gl_ClipDistance[0] = farPlane - viewDepth;
#endif

    Illumination light = Illumination(ambientLight, vec3(0.0), vec3(0.0));
#if SHADING == SHADING_ENGINE && MOTION == 0
    int lightCount = soleLight >= 0 ? 1 : int(values.x);
    for (int i = 0; i < lightCount; ++i) {
        int code = soleLight >= 0 ? soleLight : int(texelFetch(spans, record + 4 + (i >> 2))[i & 3]);
        addLight(light, code, worldPosition, worldNormal, toEye);
    }
#elif SHADING == SHADING_SHADOW
    light.diffuse = vec3(max(dot(worldNormal, unit(shadowLight.xyz - worldPosition * shadowLight.w)), 0.0));
    inShadow = worldToShadow * vec4(worldPosition, 1.0);
#endif

    vec2 fade = mix(vec2(1.0), vec2(values.y), fadeShares);
#if SHADING == SHADING_VERTEX_COLOR && MOTION == MOTION_WATER
    lit.rgb = vec3(0.33, 0.39, 0.5); // Water has no baked light: its vertex colours steer the waves.
#elif SHADING == SHADING_VERTEX_COLOR
    lit.rgb = tint.rgb;
#else
    lit.rgb = saturate(emission.rgb + emission.a * tint.rgb +
                       (ambientReflectance.rgb + ambientReflectance.a * tint.rgb) * light.ambient +
                       (diffuseReflectance.rgb * fade.y + diffuseReflectance.a * tint.rgb) * light.diffuse);
#endif
    lit.a = saturate(opacity.x * fade.x + opacity.y * tint.a);
#if SHADES_WATER
    lit = prepareWater(surface, position.xy, color, eye);
#elif SHADES_FOAM
    lit = color.r * vec4(emission.rgb, opacity.x);
#elif SHADES_REFLECTION
    prepareReflection(surface, uvw1, uvw2, eye);
    lit = tint * vec4(emission.rgb, opacity.x);
#elif MOTION == MOTION_AFLOAT && SHADING == SHADING_ENGINE
    lit = tint * vec4(emission.rgb, opacity.x);
#endif
#if SPECULAR
    specular = saturate(specularReflectance * light.specular);
#endif
#if HAS_DETAIL
#if MOTION == MOTION_WATER
    worldNormal = vec3(0.0, 0.0, 1.0); // Its mesh is stored as the bed under it.
#endif
    detail = SHADING == SHADING_UV ? uvw0 : worldNormal;
    sight = eye.xyz - worldPosition * eye.w;
#endif

#define STAGE(i, kind, source, Sampler, fetch, colorOp, alphaOp, inversion) \
    coordinates##i = kind(i, stageMatrices[i] * vec4(source, 1.0), ivec2(values.zw));
    FOR_EACH_STAGE
}
