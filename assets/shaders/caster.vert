#version 330 core
#extension GL_GOOGLE_include_directive : require
// Puts a mesh into a shadow map. Switch: SKINNED.

#include "frame.glsl"
#include "pose.glsl"

void main() {
    gl_Position = to_clip * vec4(posed().position, 1.0);
}
