// Stands in for a surface shader that the driver rejects, and so asks as little of it as can be.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in int span;

uniform samplerBuffer spans;
uniform mat4 worldToEye;
uniform mat4 eyeToClip;

out vec3 shade;

void main() {
    mat3x4 rows = mat3x4(texelFetch(spans, span * 6), texelFetch(spans, span * 6 + 1), texelFetch(spans, span * 6 + 2));
    gl_Position = eyeToClip * (worldToEye * vec4(vec4(position, 1.0) * rows, 1.0));
    gl_ClipDistance[0] = 1.0;
    shade = color.rgb * (0.5 + 0.1 * normal.z + 0.05 * normal.x);
}
