#version 330 core
#extension GL_GOOGLE_include_directive : require
// From the depths: how open each pixel is (red), and how much sunlit air lies before it (green).
// It is grainy, and nooks_laid.frag smooths it.

#include "frame.glsl"
#include "shadows.glsl"
#include "depth.glsl"

uniform vec2 lens; // The tangents of half the field of view.
uniform mat4 from_view;

out vec4 pixel;

const int NOOK_TAPS = 12;
const float NOOK_METRES = 0.8;
const float NOOK_DARKNESS = 3.0;
// Nearer things, such as a held weapon, neither get nor give any. It fades out by the second.
const vec2 NOOK_RANGE = vec2(0.7, 45.0);
const int SHAFT_STEPS = 14;
const float SHAFT_METRES = 45.0;

// In the eye's frame. It is taken at the middle of a texel, or level floors would seem ridged.
vec3 solid_at(vec2 at) {
    vec2 size = vec2(textureSize(depths, 0));
    at = (floor(at * size) + 0.5) / size;
    return vec3((at * 2.0 - 1.0) * lens, -1.0) * depth_at(at);
}

// To whichever neighbour is more likely on the same surface.
vec3 step_along(vec2 at, vec3 here, vec2 texel) {
    vec3 ahead = solid_at(at + texel) - here;
    vec3 behind = here - solid_at(at - texel);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

float openness(vec2 at, vec3 here, vec2 texel) {
    vec3 normal = direction_of(cross(step_along(at, here, vec2(texel.x, 0.0)),
                                     step_along(at, here, vec2(0.0, texel.y))));
    float metres = NOOK_METRES * (1.0 - 0.03 * here.z);
    vec2 reach = min(metres / -here.z, 0.3) / lens / 2.0;
    float closed = 0.0;
    for (int tap = 0; tap < NOOK_TAPS; ++tap) {
        vec2 way = sunflower(tap, NOOK_TAPS, pixel_roll() * 6.2832);
        vec3 there = solid_at(at + way * length(way) * reach);
        float far = distance(there, here) + 1e-3;
        closed += saturated(dot(there - here, normal) / far - 0.18) *
                  saturated(2.0 - far * 1.3 / metres) * step(NOOK_RANGE.x, -there.z);
    }
    float strength = step(NOOK_RANGE.x, -here.z) * saturated(2.0 + 2.0 * here.z / NOOK_RANGE.y);
    return max(1.0 - strength * NOOK_DARKNESS * closed / float(NOOK_TAPS), 0.25);
}

float sunlit_air(vec3 here) {
    vec3 line = mat3(from_view) * here * min(SHAFT_METRES / length(here), 1.0);
    float sum = 0.0;
    for (int count = 0; count < SHAFT_STEPS; ++count) {
        vec3 point = eye + line * (float(count) + pixel_roll()) / float(SHAFT_STEPS);
        sum += unshadowed(sun_shadows, 1, (to_cascade[1] * vec4(point, 1.0)).xyz);
    }
    return sum / float(SHAFT_STEPS) * length(line) / SHAFT_METRES;
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(depths, 0));
    vec2 at = (floor(gl_FragCoord.xy) * 2.0 + 0.5) * texel;
    vec3 here = solid_at(at);
    pixel = vec4(openness(at, here, texel), cascade_count > 1 ? sunlit_air(here) : 0.0, 0.0, 1.0);
}
