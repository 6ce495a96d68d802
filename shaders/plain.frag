in vec3 shade;

out vec4 fragment;

void main() {
    fragment = vec4(shade, 1.0);
}
