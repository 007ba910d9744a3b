// What is the same across a frame, as gl/frame.cpp sets it, and sums that all shaders share.

uniform mat4 to_clip;
uniform vec3 eye;
uniform float seconds; // For wind, water and mist, so it stands still with the clock.
uniform float wind;
uniform float rain;
uniform float eye_outdoors;
uniform vec3 ambient;
// These follow the hour: see daylight.h.
uniform vec3 sky_colour;
uniform vec3 outdoor_ambient;
uniform vec3 shine_colour;
uniform vec3 to_shine;

const vec3 BRIGHTNESS = vec3(0.3, 0.5, 0.2);
// The mipmap at which a texture is one texel.
const float MEAN_MIP = 9.0;
const vec3 UP = vec3(0.0, 1.0, 0.0);

// A point of a surface. `view` is the way to the eye, which is `far` metres off.
struct Spot {
    vec3 position;
    vec3 normal;
    vec3 view;
    float far;
};

Spot spot_at(vec3 position, vec3 normal) {
    float far = max(distance(eye, position), 1e-3);
    return Spot(position, normal, (eye - position) / far, far);
}

// A pixel is its texture times `lit`, plus `added`. A stopped clock takes `drain` of its colour.
struct Shade {
    vec3 lit;
    vec3 added;
    float drain;
};

vec3 drained(vec3 colour, float drain) {
    const vec3 SILVER = vec3(0.66, 0.98, 1.5);
    return mix(colour, dot(colour, BRIGHTNESS) * SILVER, drain);
}

float saturated(float value) {
    return clamp(value, 0.0, 1.0);
}

// Zero stays zero, where `normalize` would give no number.
vec3 direction_of(vec3 line) {
    return line * inversesqrt(max(dot(line, line), 1e-30));
}

// Like sines of period 1, and much cheaper in software.
vec4 waves(vec4 at) {
    vec4 part = fract(at) * 2.0 - 1.0;
    return 4.0 * part * (1.0 - abs(part));
}

// Gentler than sRGB's curve: it quiets mortar, and keeps wood and earth out of the black.
vec3 albedo_of(vec3 stored) {
    stored = mix(stored, vec3(0.42), 0.04);
    return stored * stored * (1.08 - 0.35 * stored);
}
