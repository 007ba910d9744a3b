#version 330 core
// Figures of light and shade, which fade into the fog.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 corner; // The whole part of z is its Figure; the rest varies it.
layout(location = 2) in vec4 colour;

uniform mat4 to_clip;
uniform vec3 eye;
uniform float fog_distance;

out vec2 place;
flat out int figure;
flat out float phase;
flat out vec4 tint;

void main() {
    float far = distance(eye, position) / fog_distance;
    place = corner.xy;
    figure = int(corner.z);
    phase = fract(corner.z);
    tint = colour * exp(-far * far);
    gl_Position = to_clip * vec4(position, 1.0);
}
