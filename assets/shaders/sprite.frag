#version 330 core
// Light peaks sharply in a blob's middle; what covers is broad.

in vec2 place;
flat in vec4 tint;
out vec4 pixel;

void main() {
    float inside = max(1.0 - length(place), 0.0);
    pixel = tint * (tint.a > 0.0 ? smoothstep(0.0, 0.75, inside) : inside * inside * inside);
}
