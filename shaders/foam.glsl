// The foam on a shore. The engine draws each breaker into a texture each frame; here it is worked out for each pixel.

#if SHADES_FOAM
// The columns of each: turns, amplitudes and phases of the waves along its edge; its swell, offset and height.
uniform mat4 breakers[3];
uniform vec2 foamEdge; // Its opacity, and one over its half width.

// `inland` is 0 on the side of the sea.
vec4 breakerColor(sampler2DArray bubbles, mat4 breaker, float along, float inland) {
    float swell = breaker[3].x;
    float height = breaker[3].z;
    float y = inland * (height + swell * dot(breaker[1], 1.0 + cos(TAU * breaker[0] * along + breaker[2])));
    // The step at the breaker's front is as soft as a texel of the engine's texture would make it.
    float body = saturate((y - 0.009) / 0.4) * saturate(0.5 + 256.0 * (0.8 - y));
    float edge = max(1.0 - abs(y - 0.8) * foamEdge.y, 0.0);
    edge *= edge * foamEdge.x;
    vec4 froth = textureLod(bubbles, vec3(2.0 * (along + breaker[3].y), 2.0 * inland + 1.5 * height, 0.0), 0.0);
    return saturate(vec4(froth.rgb + edge, swell * (body * froth.a + edge)));
}

vec4 foamColor(sampler2DArray bubbles, vec3 uv) {
    vec3 color = vec3(0.0);
    float clearness = 1.0;
    for (int i = 0; i < 3; ++i) {
        vec4 breaker = breakerColor(bubbles, breakers[i], fract(uv.x), 1.0 - saturate(uv.y));
        color = mix(color, breaker.rgb, i == 0 ? 1.0 : breaker.a);
        clearness *= 1.0 - breaker.a;
    }
    return vec4(color, 1.0 - clearness);
}
#endif
