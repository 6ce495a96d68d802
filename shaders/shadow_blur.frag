// One step of softening a shadow's coverage: the mean of four samples, scaled and offset.

uniform sampler2D coverage;
uniform vec3 placing; // Texture coordinates for each pixel, their offset, and the distance to the samples.
uniform vec2 gain;

out vec4 fragment;

void main() {
    vec2 center = gl_FragCoord.xy * placing.x + placing.y;
    vec2 reach = vec2(placing.z, -placing.z);
    float sum = textureLod(coverage, center + reach.xx, 0.0).r + textureLod(coverage, center + reach.xy, 0.0).r +
                textureLod(coverage, center + reach.yx, 0.0).r + textureLod(coverage, center + reach.yy, 0.0).r;
    fragment = vec4(0.25 * sum * gain.x + gain.y);
}
