// Draws a line just outside whatever has been drawn into a depth buffer.

uniform sampler2D depth;
uniform int width;

out vec4 fragment;

bool covered(ivec2 offset) {
    return texelFetch(depth, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(depth, 0) - 1), 0).r < 1.0;
}

void main() {
    bool beside = covered(ivec2(width, 0)) || covered(ivec2(-width, 0)) || covered(ivec2(0, width)) || covered(ivec2(0, -width));
    if (!beside || covered(ivec2(0))) {
        discard;
    }
    fragment = vec4(1.0, 0.68, 0.2, 1.0);
}
