// Moves vertices as the engine's grass and wave-set shaders do. render/wave_uniforms.cpp sets the uniforms.

#if MOTION == MOTION_GRASS
uniform vec4 grassDisplacements[4];
uniform vec4 grassPhases[4]; // In turns: for a foot of x, for a foot of y, and now.

vec3 swayed(vec3 position, float v) {
    vec3 offset = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        offset -= grassDisplacements[i].xyz * sin(TAU * dot(grassPhases[i].xyz, vec3(position.xy, 1.0)));
    }
    return position + (1.0 - v) * offset;
}
#endif

#if FLOATS
uniform vec4 swells[4]; // Direction, length, phase.
uniform vec4 swellAmplitudes;
uniform float waterHeight;
uniform float sharpness;
// Opacity, reflection and the height of the waves are each base + slope * depth.
uniform vec3 depthBase;
uniform vec3 depthSlope;

struct Surface {
    vec3 position;
    mat3 frame;
    mat3 stretchedFrame; // The same before its rows are made of unit length.
    vec3 byDepth;
};

// `fineness` keeps out waves that the mesh is too coarse for.
Surface lifted(vec3 bed, float fineness) {
    vec2 sway = vec2(0.0);
    float rise = 0.0;
    vec3 rowX = vec3(1.0, 0.0, 0.0);
    vec3 rowY = vec3(0.0, 1.0, 0.0);
    vec3 rowZ = vec3(0.0, 0.0, 1.0);
    for (int i = 0; i < 4; ++i) {
        vec2 d = swells[i].xy;
        float k = TAU / swells[i].z;
        float angle = k * dot(d, bed.xy) + swells[i].w;
        float amplitude = swellAmplitudes[i] * saturate(fineness * swells[i].z);
        float s = amplitude * sin(angle);
        float c = amplitude * cos(angle);
        sway += sharpness * d * c;
        rise += s;
        rowX -= k * d.x * vec3(sharpness * d * s, c);
        rowY -= k * d.y * vec3(sharpness * d * s, c);
        rowZ += k * vec3(d * c, -sharpness * s);
    }
    vec3 byDepth = saturate(depthBase + depthSlope * (waterHeight - bed.z));
    return Surface(vec3(bed.xy + sway, max(bed.z, waterHeight + byDepth.z * rise)),
                   transpose(mat3(unit(rowX), unit(rowY), unit(rowZ))), transpose(mat3(rowX, rowY, rowZ)), byDepth);
}
#endif

#if SHADES_WATER || SHADES_REFLECTION
uniform vec4 environmentSphere;

out mat3 rippleFrame;
out vec3 viewRay;

// The environment is a sphere, which gives reflections parallax.
vec3 correctedRay(vec3 d, vec4 eye) {
    vec3 f = environmentSphere.xyz - eye.xyz;
    float root = dot(d, f) * dot(d, f) - dot(f, f) + environmentSphere.w * environmentSphere.w;
    return root > 0.0 && eye.w > 0.0 ? unit(d * (dot(d, f) + sqrt(root)) - f) : d;
}
#endif

#if SHADES_REFLECTION
// `u` and `w` are the tangents of the normal map.
void prepareReflection(Surface surface, vec3 u, vec3 w, vec4 eye) {
    mat3 rows = transpose(surface.stretchedFrame * mat3(u, w, cross(u, w)));
    rippleFrame = transpose(mat3(unit(rows[0]), unit(rows[1]), unit(rows[2])));
    viewRay = correctedRay(unit(surface.position * eye.w - eye.xyz), eye);
}
#endif

#if SHADES_WATER
uniform vec4 waterSpecular; // Its alpha includes the layer's opacity.
uniform vec4 rippleShape;   // Where they start and finish fading out, their strength, and tiles in a foot.

out vec2 rippleCoordinates;

// Returns the reflectance and the opacity.
vec4 prepareWater(Surface surface, vec2 localPosition, vec4 parameters, vec4 eye) {
    vec3 sight = surface.position * eye.w - eye.xyz;
    vec3 d = unit(sight);
    float nearness = saturate((rippleShape.y - length(sight)) / (rippleShape.y - rippleShape.x));
    float bump = nearness * nearness * rippleShape.z;
    rippleFrame = mat3(bump * surface.frame[0], bump * surface.frame[1], surface.frame[2]);
    // The engine draws its ripple texture upside down, which turns the crests square to the wind.
    rippleCoordinates = localPosition * vec2(1.0, -1.0) * rippleShape.w;
    viewRay = correctedRay(d, eye);

    float fresnel = 1.0 + parameters.b * dot(d, surface.frame[2]);
    return saturate(waterSpecular * vec4(vec3(fresnel * surface.byDepth.y), 0.5 * (1.0 + fresnel) * surface.byDepth.x * parameters.r));
}
#endif
