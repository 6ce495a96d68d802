// Level lines in the plane z = 0, found by following each pixel's ray to it.

uniform mat4 gridToClip;
uniform mat4 clipToGrid;
uniform vec2 outputSize;
uniform vec2 phase; // Puts the lines on round coordinates of the world.
uniform float radius;
uniform float spacing;

out vec4 fragment;

vec3 unprojected(vec2 pixel, float depth) {
    vec4 point = clipToGrid * vec4(2.0 * pixel / outputSize - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

// One pixel wide, and gone before they are close enough to shimmer.
float lines(vec2 place) {
    vec2 step = max(fwidth(place), vec2(1e-6));
    vec2 away = abs(fract(place - 0.5) - 0.5) / step;
    return saturate(1.0 - min(away.x, away.y)) * saturate(1.5 - 5.0 * max(step.x, step.y));
}

void main() {
    vec3 from = unprojected(gl_FragCoord.xy, -1.0);
    vec3 along = unprojected(gl_FragCoord.xy, 0.99) - from;
    float share = -from.z / (abs(along.z) > 1e-9 ? along.z : 1e-9);
    vec2 point = from.xy + share * along.xy;
    vec2 place = (point + phase) / spacing;
    float strength = max(0.16 * lines(place), 0.34 * lines(place / 10.0));
    vec4 clip = gridToClip * vec4(point, 0.0, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
    fragment = vec4(vec3(0.85, 0.88, 0.95), share > 0.0 ? strength * saturate(2.0 - 2.0 * length(point) / radius) : 0.0);
}
