#version 330 core
#extension GL_GOOGLE_include_directive : require
// Lights each pixel by its own normal, with highlights and shadow maps. See pixel_lit.vert.

#include "frame.glsl"
#include "air.glsl"
#include "lights.glsl"
#include "shadows.glsl"
#include "grain.glsl"
#include "wisps.glsl"

in vec3 offset;
in vec2 uv;
flat in float layer;
centroid in vec3 smooth_normal;
centroid in vec3 paint;
centroid in vec3 finishes;
out vec4 pixel;

#ifdef PUPPET
#include "puppet.glsl"

const float SKIN_RELIEF = 0.45;

vec3 seen_colour(Spot spot, Footprint print) {
    spot.normal = toward_viewer(spot);
    mat3 axes = texture_axes(offset, print, spot.normal);
    Grain grain = plain_grain(print, layer);
    float gloss = finishes.x;
    float sunlit = sees_shine(spot.position, spot.normal, probe_sky.y) * min(probe_sky.x * 8.0, 1.0);
    spot.normal = direction_of(axes * vec3(grain.lean * SKIN_RELIEF * (1.0 - 0.6 * gloss), 1.0));
    Shade shade = shade_puppet(spot, paint, gloss, finishes.y, sunlit,
                               mist_wisps(spot, probe_outdoors));
    float polish = mix(18.0, 50.0, gloss);
    vec3 gleams = shine_colour * sunlit * gleam(spot, to_shine, polish) + moving_gleam(spot, polish) +
                  probe_light(reflect(-spot.view, spot.normal), 0.0) * gloss;
    shade.added += gleams * mix(0.008, 0.035, gloss) * grain.height * exp(-spot.far / fog_distance);
    return drained(grain.albedo * shade.lit + shade.added, shade.drain);
}
#else
#include "rings.glsl"

centroid in vec3 lamps;
centroid in vec2 slant;
centroid in vec3 diffused;
centroid in vec4 open_air;

// With true shadows the sun can bear more of the day than it does elsewhere.
const float SUN_GAIN = 1.25;
const float SKY_GAIN = 0.82;
const vec3 THROUGH_LEAVES = vec3(0.55, 0.6, 0.2);

#ifdef GROUND
#include "ground.glsl"
flat in vec4 own_shares;
flat in vec4 rest_kind;

// The two kinds with the greatest shares, which noise makes ragged.
Grain ground_grain(Spot spot, Footprint print, float patchy) {
    vec4 shares = shares_at(spot.position, own_shares, open_air.w);
    vec4 ragged = (textureLod(noise, spot.position.xz * 0.17, 0.0).barg - 0.5) * 0.5;
    float left = 1.0 - dot(shares, vec4(1.0));
    vec4 kinds[2] = vec4[2](rest_kind, rest_kind);
    vec2 most = vec2(left, -1.0);
    for (int kind = 0; kind < 4; ++kind) {
        float share = shares[kind] * (1.0 + 2.0 * ragged[kind]);
        if (share > most.x) {
            kinds = vec4[2](ground_kinds[kind], kinds[0]);
            most = vec2(share, most.x);
        } else if (share > most.y) {
            kinds[1] = ground_kinds[kind];
            most.y = share;
        }
    }
    Grain grain = grain_of(print, kinds[0].w, patchy, spot.far);
    grain.albedo *= kinds[0].rgb;
    if (most.y > 0.1) {
        Grain other = grain_of(print, kinds[1].w, patchy, spot.far);
        other.albedo *= kinds[1].rgb;
        grain = interlocked(grain, other, most.y / (most.x + most.y));
    }
    return grain;
}
#endif

// The light that falls on a spot, and the part of it that is mirrored to the eye.
struct Falling {
    vec3 light;
    vec3 gleams;
};

Falling falling_on(Spot spot, mat3 axes, float polish) {
    // Under a roof, the baked shadow stops what the map's bias would let through.
    float may_see = saturated(max(open_air.x * 3.0, open_air.y * 2.0 - 0.5));
    vec3 sunlight = shine_colour * SUN_GAIN *
                    min(sees_shine(spot.position, axes[2], open_air.x), may_see);
    vec3 lamplight = lamps * sees_lamps(spot.position, axes[2]);
    vec3 to_lamps = axes * vec3(slant / max(length(slant) / 2.2, 1.0), 1.0);
    float sunward = dot(axes[2], to_shine);
    float facing = abs(dot(spot.normal, spot.view));
    vec3 lantern_here = lantern_light(spot.far);

    vec3 light = lamplight * max(dot(spot.normal, to_lamps), 0.2) +
                 diffused * SKY_GAIN * (1.0 + 0.55 * (spot.normal.y - axes[2].y)) +
                 sunlight * max(dot(spot.normal, to_shine), 0.0) * saturated(sunward * 8.0) +
                 party_light(spot.far) * facing * facing + lantern_here * (0.4 + 0.6 * facing);
    float backlit = saturated(-dot(spot.view, to_shine));
    light += sunlight * THROUGH_LEAVES * saturated(finishes.z * 12.0) * backlit * backlit;
    // Lamplight with no slant is mostly bounced, and makes no highlight.
    vec3 gleams = lamplight * saturated(0.25 + length(slant)) *
                      gleam(spot, direction_of(to_lamps), polish) * length(to_lamps) +
                  sunlight * saturated(sunward * 8.0) * gleam(spot, to_shine, polish) +
                  lantern_here * 0.3 * gleam(spot, spot.view, polish) + moving_gleam(spot, polish);
    return Falling(light, gleams);
}

vec3 seen_colour(Spot spot, Footprint print) {
    mat3 axes = texture_axes(offset, print, spot.normal);
    vec2 spread = spot.position.xz + spot.position.y * vec2(0.83, -0.71);
    vec2 stains = texture(noise, spread * 0.023).ba;
#ifdef GROUND
    Grain grain = ground_grain(spot, print, stains.y);
#else
    Grain grain = grain_of(print, layer, stains.y, spot.far);
#endif
    grain.albedo *= 1.0 + (stains.x - 0.5) * vec3(0.62, 0.46, 0.3);
    float gloss = finishes.x;
    float glow = finishes.y;
    float wet = open_air.z;

    // Rain gathers in the hollows of level ground.
    float puddle = saturated((wet * stains.y - 0.53 - 0.14 * grain.height) * 14.0) *
                   smoothstep(0.985, 0.997, axes[2].y) * (1.0 - saturated(finishes.z * 100.0));
    vec2 lean = grain.lean * (1.0 - 0.6 * gloss);
    // Cracks and joints see less of every light.
    grain.albedo *= 0.7 + 0.6 * grain.height;
    if (puddle > 0.0) {
        lean = mix(lean, rain_rings(spot.position.xz, spot.far) * 0.2, puddle);
    }
    spot.normal = direction_of(axes * vec3(lean, 1.0));

    Falling falling = falling_on(spot, axes, mix(mix(20.0, 44.0, gloss), 90.0, wet));
    vec3 magic = moving_light(spot);
    float matte = 1.0 - 0.8 * max(open_air.w, saturated(finishes.z * 100.0));
    vec3 mirror = mix(vec3(mix(0.019 * matte, 0.024, wet) * 2.0 * grain.height),
                      grain.albedo * paint * 0.6, gloss);
    float grazing = 1.0 - saturated(abs(dot(spot.normal, spot.view)));
    grazing *= grazing;
    vec3 sheen = horizon(-spot.view) * (0.06 + grazing * grazing) * (0.12 * wet * matte + puddle);
    vec3 light = (falling.light + magic) * (1.0 - 0.5 * puddle) * (1.0 + 0.3 * gloss);

    Shade shade = Shade(paint * mix(light, vec3(GLOW), glow), vec3(0.0), coldness(lamps, magic));
    shade.added = (falling.gleams * mirror + sheen) * (1.0 - glow);
    vec3 around = lamps + diffused + magic + shine_colour * open_air.x * max(to_shine.y, 0.0);
    shade = through_air(shade, spot, open_air.y, glow, around, mist_wisps(spot, open_air.y));
    return drained(grain.albedo * shade.lit + shade.added, shade.drain);
}
#endif

void main() {
    Spot spot = spot_at(eye + offset, direction_of(smooth_normal));
    pixel = vec4(clamp(seen_colour(spot, Footprint(uv, dFdx(uv), dFdy(uv))), 0.0, 64.0), 1.0);
}
