#version 330 core
#extension GL_GOOGLE_include_directive : require
// Smooths what nooks.frag found, within each surface. It adds shafts of sun, and its alpha
// multiplies the picture.

#include "frame.glsl"
#include "air.glsl"
#include "depth.glsl"

uniform sampler2D source;
uniform vec2 lens;
uniform mat4 from_view;

in vec2 place;
out vec4 pixel;

// How much clear air scatters, and how much more the thickest mist does.
const float CLEAR_SCATTER = 0.05;
const float MIST_SCATTER = 0.16;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(depths, 0));
    float depth = depth_at(gl_FragCoord.xy * texel);
    ivec2 middle = ivec2(gl_FragCoord.xy) / 2;
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 16; ++tap) {
        ivec2 at = clamp(middle + ivec2(tap & 3, tap >> 2) - 1, ivec2(0), textureSize(source, 0) - 1);
        float apart = abs(depth_at((vec2(at) * 2.0 + 0.5) * texel) - depth) / depth;
        sum += vec3(texelFetch(source, at, 0).rg, 1.0) * max(1.0 - apart * 12.0, 1e-3);
    }
    vec2 found = sum.xy / sum.z;

    vec3 way = normalize(mat3(from_view) * vec3(place * lens, -1.0));
    float forward = 0.1 + 0.16 / (1.12 - dot(way, to_shine));
    float low_sun = 1.0 - 0.8 * saturated(to_shine.y * 1.5);
    vec3 shafts = shine_colour * found.y * forward * low_sun * (CLEAR_SCATTER + MIST_SCATTER * mist.y);
    // What fog hides has no nooks.
    float fogs = depth / fog_distance;
    pixel = vec4(drained(shafts, chill), mix(1.0, found.x, exp(-fogs * fogs)));
}
