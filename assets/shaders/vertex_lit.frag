#version 330 core
#extension GL_GOOGLE_include_directive : require
// Texture times light. The switches are those of vertex_lit.vert.

#include "frame.glsl"

uniform sampler2DArray colours;

in vec4 places;
flat in float layer;
in vec4 lit;
in vec4 added;
out vec4 pixel;

#ifdef RELIEF
uniform sampler2DArray reliefs;
in vec2 slant;
const float RELIEF_DEPTH = 1.9;
#endif

#ifdef GROUND
#include "ground.glsl"
flat in vec3 own_tint;

// Tufts and bays a hand wide, so that one kind to a pixel makes a soft edge.
vec4 tufts(vec2 place) {
    vec4 broad = waves(place.x * vec4(0.9, -1.3, 3.7, 5.3) + place.y * vec4(1.1, 0.7, -4.9, 3.1));
    return waves(broad * 0.6 + broad.zwyx * 0.45) * 0.13 + broad.yxxy * 0.07;
}
#endif

void main() {
    vec3 light = lit.rgb;
    vec3 place = vec3(places.xy, layer);
#ifdef GROUND
    vec4 kind = ground_at(texture(ground_shares, places.zw * map_scale), tufts(places.zw));
    kind = added.w > 0.5 ? kind : vec4(own_tint, layer);
    light *= kind.rgb;
    place.z = kind.w;
#endif
#ifdef RELIEF
    vec2 lean = texture(reliefs, place).rg - 128.0 / 255.0;
    light *= max(1.0 + RELIEF_DEPTH * dot(lean, slant), 0.15);
#endif
    pixel = vec4(drained(albedo_of(texture(colours, place).rgb) * light + added.rgb, lit.w), 1.0);
}
