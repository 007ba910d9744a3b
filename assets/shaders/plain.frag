#version 330 core
// For vertex_lit.vert with PLAIN, which leaves nothing to do here.

in vec4 lit;
out vec4 pixel;

void main() {
    pixel = vec4(lit.rgb, 1.0);
}
