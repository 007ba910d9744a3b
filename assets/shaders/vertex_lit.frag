#version 330 core
#extension GL_GOOGLE_include_directive : require
// Texture times light. The switches are those of vertex_lit.vert.

#include "frame.glsl"

uniform sampler2DArray colours;

in vec2 uv;
in vec4 lit;
in vec3 added;
out vec4 pixel;

#ifdef RELIEF
uniform sampler2DArray reliefs;
in vec2 slant;
const float RELIEF_DEPTH = 1.9;
#endif

#ifdef GROUND
uniform vec4 ground_kinds[5];
in vec4 shares;
flat in vec4 rest_kind;

// Tufts and crumbs, so that one kind to a pixel makes a soft edge.
vec4 tufts() {
    vec2 crumb = floor(uv * mat2(67.0, 29.0, -29.0, 67.0));
    vec2 roll = fract(crumb * vec2(0.1031, 0.1973) + crumb.yx * vec2(0.3719, 0.2371));
    vec4 broad = waves(uv.x * vec4(1.7, -2.9, 4.3, 3.1) + uv.y * vec4(2.3, 1.3, -3.7, 5.9));
    return 1.0 + broad * broad.yzwx * 0.4 +
           (fract(roll.x * (roll.y * 23.0 + 17.0)) - 0.5) * vec4(0.7, -0.3, -0.3, -0.3);
}

// The one with the greatest share.
vec4 ground_kind() {
    vec4 ragged = shares * tufts();
    float most = 1.0 - dot(shares, vec4(1.0));
    vec4 found = rest_kind;
    for (int kind = 0; kind < 4; ++kind) {
        found = ragged[kind] > most ? ground_kinds[kind] : found;
        most = max(most, ragged[kind]);
    }
    return found;
}
#else
flat in float layer;
#endif

void main() {
#ifdef GROUND
    vec4 kind = ground_kind();
#else
    vec4 kind = vec4(1.0, 1.0, 1.0, layer);
#endif
    vec3 light = lit.rgb * kind.rgb;
    vec3 place = vec3(uv, kind.w);
#ifdef RELIEF
    vec2 lean = texture(reliefs, place).rg - 128.0 / 255.0;
    light *= max(1.0 + RELIEF_DEPTH * dot(lean, slant), 0.15);
#endif
    pixel = vec4(drained(albedo_of(texture(colours, place).rgb) * light + added, lit.w), 1.0);
}
