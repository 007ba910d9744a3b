#version 330 core
// Anything more than this would take software off its quick path: see copier.h.

uniform sampler2D source;

in vec2 place;
out vec4 pixel;

void main() {
    pixel = texture(source, place);
}
