#version 330 core
// Lights every mesh, at its vertices. Switches: SKINNED (it has bones), PUPPET (probes light it,
// and nothing is baked), RELIEF and LIQUID (see mesh.frag).

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec4 finish; // Layer, gloss, glow, sway.

uniform mat4 to_clip;
uniform vec3 eye;
uniform float seconds;
uniform float wind;
uniform vec3 fog_colour;
uniform float fog_distance;
uniform float eye_outdoors;
// These follow the hour: see daylight.h.
uniform vec3 sky_colour;
uniform vec3 outdoor_ambient;
uniform vec3 outdoor_fog;
uniform vec3 shine_colour;
uniform vec3 to_shine;
uniform vec3 to_sun;
uniform vec3 sun_glow;
uniform float lantern; // How far the light that the party carries reaches, in metres.
uniform int light_count;
uniform vec4 light_places[4]; // The range is in w.
uniform vec3 light_colours[4];

out vec2 uv;
flat out float layer;
// The pixel is its texture times `lit`, plus `added`.
centroid out vec3 lit;
centroid out vec3 added;

#ifdef SKINNED
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
layout(std140) uniform Skin {
    mat4 bones[128];
};
#endif

#ifdef PUPPET
uniform vec3 ambient;
uniform vec3 probe_faces[6];
uniform vec3 probe_bounce;
uniform vec2 probe_sky;
uniform float probe_outdoors;
uniform vec3 tint;
uniform vec3 flash;
uniform vec3 wash;
uniform vec3 spectre;
uniform float presence;
#else
layout(location = 7) in vec3 baked_lamps;
layout(location = 8) in vec3 baked_nightly_lamps;
layout(location = 9) in vec4 baked_open_air; // Sky, ambient, outdoors, goes out.
layout(location = 10) in vec4 baked_slant_flicker;
layout(location = 11) in uvec2 baked_path;
layout(location = 12) in vec4 baked_path_slant;
uniform float lamps_lit;
uniform float shine_station;
uniform vec2 shine_on_path; // The cosine and sine of its angle.
uniform vec2 flicker;
#endif

#if defined(RELIEF) || defined(LIQUID)
centroid out vec2 slant;
#endif
#ifdef LIQUID
out vec3 to_eye;
out vec3 mirrored;
#endif

const vec3 PARTY_LIGHT = vec3(0.19, 0.17, 0.15);
const vec3 LANTERN_LIGHT = vec3(0.85, 0.6, 0.36);
const vec3 KEY_LIGHT = vec3(1.25, 0.92, 0.62);
const vec3 RIM_LIGHT = vec3(0.12, 0.30, 0.50);
const vec3 BRIGHTNESS = vec3(0.3, 0.5, 0.2);
// What is left of coals and windows when they are out.
const vec3 ASH = vec3(0.2, 0.23, 0.28);
const float GLOW = 3.0;
// What glows shows through fog, as though it were this much as thick.
const float GLOW_FOG = 0.05;

// Like sines of period 1, and much cheaper in software.
vec4 waves(vec4 at) {
    vec4 part = fract(at) * 2.0 - 1.0;
    return 4.0 * part * (1.0 - abs(part));
}

// Gusts travel downwind, and leaves flutter in them. It is at most about 1 long.
vec3 blown(vec3 position) {
    const vec2 DOWNWIND = vec2(0.95, 0.31);
    float along = dot(position.xz, DOWNWIND);
    float across = dot(position.xz, vec2(-DOWNWIND.y, DOWNWIND.x));
    vec4 swing = waves(vec4(along * 0.045 + across * 0.012, along * 0.11 - across * 0.05,
                            along * 0.37 + position.y * 0.21, across * 0.43 + position.y * 0.17) -
                       seconds * vec4(0.19, 0.37, 0.83, 0.71));
    float gust = 0.5 + 0.32 * swing.x + 0.18 * swing.y;
    vec2 push = DOWNWIND * (gust - 0.2) + swing.zw * (0.08 + 0.16 * gust);
    return vec3(push.x, -0.2 * gust * gust, push.y) * wind;
}

vec3 moving_light(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < light_count; ++index) {
        vec3 line = light_places[index].xyz - position;
        float far = length(line);
        float facing = max(dot(normal, line) + 0.2, 0.0) / (far + 0.2);
        float fade = max(1.0 - far / light_places[index].w, 0.0);
        sum += light_colours[index] * facing * fade / (1.5 + 0.8 * far * far);
    }
    return sum;
}

// As in sky.frag, so that far things fade into the sky behind them.
vec3 horizon(vec3 way) {
    float sunward = 0.5 + 0.5 * dot(way, to_sun);
    sunward *= sunward;
    return outdoor_fog + sun_glow * 0.6 * sunward * sunward;
}

#ifdef PUPPET
vec3 probe_light(vec3 normal) {
    vec3 ahead = max(normal, 0.0);
    vec3 behind = max(-normal, 0.0);
    vec3 around = probe_bounce + mix(ambient, outdoor_ambient, probe_outdoors) +
                  sky_colour * probe_sky.x * 0.75;
    return mat3(probe_faces[0], probe_faces[1], probe_faces[2]) * (ahead * ahead) +
           mat3(probe_faces[3], probe_faces[4], probe_faces[5]) * (behind * behind) +
           around * (0.7 + 0.3 * normal.y) +
           shine_colour * probe_sky.y * max(dot(normal, to_shine), 0.0);
}
#else
float sees_station(int station) {
    uint word = station < 8 ? baked_path.x : baked_path.y;
    return float(int(word >> uint(station % 8 * 4)) & 15) / 15.0;
}

float sees_shine() {
    int before = int(shine_station);
    return mix(sees_station(before), sees_station(min(before + 1, 15)), fract(shine_station));
}
#endif

void main() {
    vec3 position = rest_position;
    vec3 normal = rest_normal;
#ifdef SKINNED
    mat4 skin = bones[int(joints.x)] * weights.x + bones[int(joints.y)] * weights.y +
                bones[int(joints.z)] * weights.z + bones[int(joints.w)] * weights.w;
    position = (skin * vec4(position, 1.0)).xyz;
    normal = normalize(mat3(skin) * normal);
#else
    position += blown(position) * finish.w;
#endif
    float far = distance(eye, position);
    vec3 view = (eye - position) / far;
    vec3 paint = colour;
    float gloss = finish.y;
    float glow = finish.z;

#ifdef PUPPET
    normal = dot(normal, view) < -0.3 ? -normal : normal;
    // A key light from over the party's left shoulder and a rim from the other side pick it out.
    vec3 right = normalize(vec3(view.z, 0.0, -view.x) + 1e-4);
    vec3 key = normalize(view * 0.7 - right * 0.75 + vec3(0.0, 0.65, 0.0));
    vec3 key_light = KEY_LIGHT * (0.25 + 0.75 * presence) / (1.0 + 0.012 * far * far);
    vec3 light = probe_light(normal) + key_light * max(dot(normal, key), 0.0) + flash * 1.4;
    float edge = pow(1.0 - clamp(dot(normal, view), 0.0, 1.0), 2.5);
    vec3 rim = RIM_LIGHT * edge * max(dot(normal, right + vec3(0.0, 0.5, 0.0)), 0.0) * presence;
    float shine = gloss * pow(max(dot(normal, normalize(key + view)), 0.0), 16.0);
    light += rim * 3.5 + (key_light + light) * shine * 1.5;
    added = rim * 0.2 + flash * 0.06 + key_light * shine * 0.05;
    added += wash * (0.012 + 0.3 * edge);
    light *= 1.0 + 1.5 * (wash - max(wash.r, max(wash.g, wash.b)) * 0.55);
    paint *= tint;
    paint = mix(paint, ASH * min(dot(paint, BRIGHTNESS), 2.0), glow * max(1.0 - 2.0 * presence, 0.0));
    glow *= presence;
    float outdoors = probe_outdoors;
#else
    vec3 lamps = baked_lamps + baked_nightly_lamps * lamps_lit;
    vec3 diffused = sky_colour * baked_open_air.x + outdoor_ambient * baked_open_air.y;
    vec3 direct = shine_colour * sees_shine() * max(dot(normal, to_shine), 0.0);
    vec3 light = lamps * (1.0 + dot(baked_slant_flicker.zw, flicker)) + diffused + direct;
    float outdoors = baked_open_air.z;
#ifndef SKINNED
    // Scenery only: the glow of a fixture or a trap is a sign to the player.
    float gone_out = baked_open_air.w * (1.0 - lamps_lit);
    glow *= 1.0 - gone_out;
    paint = mix(paint, ASH * dot(paint, BRIGHTNESS), gone_out);
#endif
    float facing = abs(dot(normal, view));
    light += PARTY_LIGHT * (0.3 + 0.7 * facing) / (1.0 + 0.15 * far * far);
    light *= 1.0 + gloss * 1.2 * pow(facing, 6.0);
    added = vec3(0.0);
#endif
    light += moving_light(position, normal);
    float within = max(1.0 - far * far / (lantern * lantern + 1e-4), 0.0);
    light += LANTERN_LIGHT * min(lantern, 1.0) * (0.4 + 0.6 * abs(dot(normal, view))) * within /
             (1.0 + 0.008 * far * far);

    float clear = exp(-(far * far) / (fog_distance * fog_distance) * mix(1.0, GLOW_FOG, glow));
    lit = paint * mix(light, vec3(GLOW), glow) * clear;
#ifdef PUPPET
    // A spectre has no colours of its own, and is brightest at its edges.
    if (spectre != vec3(0.0)) {
        lit = spectre * dot(lit, vec3(0.5, 0.8, 0.3));
        added = spectre * (0.03 + 0.9 * edge + flash.r * 0.3);
    }
#endif
    added = mix(mix(fog_colour, horizon(-view), max(outdoors, eye_outdoors)), added, clear);
    uv = rest_uv;
    layer = finish.x;
#if defined(RELIEF) || defined(LIQUID)
    vec2 shine_slant = mat2(baked_path_slant.xy, baked_path_slant.zw) * shine_on_path / 127.0;
    vec3 shares = BRIGHTNESS * mat3(lamps, direct, diffused) + vec3(1e-6, 0.0, 0.0);
    slant = (baked_slant_flicker.xy * shares.x + shine_slant * shares.y) / dot(shares, vec3(1.0));
#endif
#ifdef LIQUID
    to_eye = eye - position;
    mirrored = light * clear;
#endif
    gl_Position = to_clip * vec4(position, 1.0);
}
