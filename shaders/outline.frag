// Draws a line just outside whatever has been drawn into a depth buffer. It is faint where something else hides that.

uniform sampler2D depth;
uniform sampler2D sceneDepth;
uniform int width;

out vec4 fragment;

// 0 where there is nothing, 1 where it is hidden, and 2 where it is seen.
int presence(ivec2 offset) {
    ivec2 size = textureSize(depth, 0);
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), size - 1);
    // In perspective these go with the inverse of the distance. The margin is for a slope within the pixel.
    float own = 1.0 - texelFetch(depth, pixel, 0).r;
    float nearest = 1.0 - texture(sceneDepth, (vec2(pixel) + 0.5) / vec2(size)).r;
    return own <= 0.0 ? 0 : nearest > 1.05 * own ? 1 : 2;
}

void main() {
    int beside = max(max(presence(ivec2(width, 0)), presence(ivec2(-width, 0))),
                     max(presence(ivec2(0, width)), presence(ivec2(0, -width))));
    if (beside == 0 || presence(ivec2(0)) != 0) {
        discard;
    }
    fragment = vec4(1.0, 0.68, 0.2, beside == 2 ? 1.0 : 0.25);
}
