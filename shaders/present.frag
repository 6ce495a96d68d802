// Takes the 16-bit picture to 8 bits and to the output's size. This is the only place where colours are rounded.

uniform sampler2D picture;
uniform vec2 outputSize;
uniform mat4 clipToEye; // With DEPTH, `picture` is the depth buffer.
uniform vec2 depthRange;

out vec4 fragment;

// Jorge Jimenez's interleaved gradient noise: even over 0..1 in any small patch.
float noise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// Black, then blue through green and yellow to red at 8 layers, and white from 16.
vec3 heat(float layers) {
    const vec3 ramp[6] = vec3[](vec3(0.0), vec3(0.1, 0.2, 0.7), vec3(0.1, 0.7, 0.4), vec3(0.95, 0.85, 0.1),
                                vec3(0.9, 0.15, 0.1), vec3(1.0));
    float position = min(layers < 1.0 ? layers : 1.0 + log2(max(layers, 1.0)), 4.999);
    return mix(ramp[int(position)], ramp[int(position) + 1], fract(position));
}

void main() {
#if DEPTH
    float depth = texture(picture, gl_FragCoord.xy / outputSize).r;
    vec4 point = clipToEye * vec4(0.0, 0.0, 2.0 * depth - 1.0, 1.0);
    vec3 color = vec3(depth < 1.0 ? readableDepth(-point.z / max(point.w, 1e-12), depthRange) : 0.0);
#elif RESAMPLE == 0
    vec3 color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
#elif RESAMPLE == 1
    vec3 color = texture(picture, gl_FragCoord.xy / outputSize).rgb;
#else
    vec3 color = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 offset = vec2(i & 1, i >> 1) * 0.5 - 0.25;
        color += 0.25 * texture(picture, (gl_FragCoord.xy + offset) / outputSize).rgb;
    }
#endif
#ifdef OVERDRAW_STEPS
    color = heat(color.r * float(OVERDRAW_STEPS));
#endif
    // Just under one level wide, so that a colour which is exact in 8 bits stays as it is.
    fragment = vec4(color + (noise(gl_FragCoord.xy) - 0.5) * (0.96 / 255.0), 1.0);
}
