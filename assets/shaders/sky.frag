#version 330 core
#extension GL_GOOGLE_include_directive : require
// Open sky, from the back: a gradient, stars, the moon, the sun, clouds, then mountains.
// Switches: NIGHT (with stars and moon) and STRETCHED (it only reads what was made smaller).

#include "frame.glsl"
#include "air.glsl"

uniform mat4 from_view;
uniform vec2 lens; // Half the view's width and height, a metre from the eye.
uniform vec3 pole; // Sun, moon and stars turn about it.
// These follow the hour: see daylight.h.
uniform vec3 zenith;
uniform vec3 blush;
uniform vec3 sun_colour;
uniform vec3 to_moon;
uniform float moon_fullness;
uniform float starlight;
uniform float drift;
uniform float overcast;
uniform sampler2D source;

in vec2 place;
out vec4 pixel;

// In radians, and larger than life.
const float SUN_RADIUS = 0.034;
const float MOON_RADIUS = 0.052;
const vec3 MOON = vec3(1.05, 1.02, 0.92);
const vec3 MOONLIGHT = vec3(0.045, 0.065, 0.11);
// Noise repeats after this many cells, so the clouds' loop has no seam.
const float PERIOD = 64.0;
const float STAR_CELLS = 46.0;
// The chill of a stopped clock reaches the sky last, as though it were so many metres off.
const float SKY_DISTANCE = 600.0;
// The tangent of the angle that no mountain rises over.
const float HIGHEST_PEAK = 0.32;
// Each finer layer of noise is turned, which hides the grid.
const mat2 FINER = mat2(2.0, 1.0, -1.0, 2.0);

// Four rolls from 0 to 1. It has no sine, which is slow in software.
vec4 chances(vec4 x, vec4 y) {
    vec4 mixed = fract(x * 0.1031 + y * 0.3719 + 0.17) * 17.0 + fract(y * 0.1137) * 5.0;
    return fract(mixed * (mixed + fract(x * 0.7331) * 9.0 + 3.3));
}

// From 0 to 1 in x, and its slope in y and z.
vec3 sloped_noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 within = point - cell;
    vec2 part = within * within * (3.0 - 2.0 * within);
    vec4 sides = mod(vec4(cell, cell + 1.0), PERIOD);
    vec4 corners = chances(sides.xzxz, sides.yyww);
    vec2 rows = mix(corners.xz, corners.yw, part.x);
    vec2 rises = corners.yw - corners.xz;
    return vec3(mix(rows.x, rows.y, part.y),
                vec2(mix(rises.x, rises.y, part.y), rows.y - rows.x) * 6.0 * within * (1.0 - within));
}

float noise(vec2 point) {
    return sloped_noise(point).x;
}

// 1 straight toward a light, and a half where `apart`, a squared distance, is `width`.
float halo(float apart, float width) {
    return width / (width + apart);
}

// One star at most in each cell of a grid that turns with the sun. `grain` is a pixel's angle.
vec3 stars(vec3 way, float grain) {
    vec3 turned = vec3(dot(way, to_sun), dot(way, pole), dot(way, cross(pole, to_sun)));
    vec3 cell = floor(turned * STAR_CELLS);
    vec4 rolls = chances(cell.x + cell.z * 71.0 + vec4(0.0, 13.0, 29.0, 47.0),
                         cell.y + cell.z * 3.0 + vec4(0.0, 31.0, 7.0, 19.0));
    vec3 star = normalize(cell + 0.25 + 0.5 * rolls.xyz);
    float radius = max(grain * 1.1, 0.0019);
    float spot = max(1.0 - distance(turned, star) / radius, 0.0);
    spot *= min(0.0027 / radius, 1.0); // Or where pixels are large, stars would be lanterns.
    float size = rolls.w * rolls.w * rolls.w;
    vec3 hue = mix(vec3(0.65, 0.8, 1.2), vec3(1.15, 0.95, 0.75), rolls.x * rolls.y);
    float aside = dot(turned, vec3(0.62, 0.42, 0.66));
    float galaxy = halo(aside * aside, 0.018);
    float dust = noise(turned.xy * 9.0 + turned.z * 5.0) * noise(turned.yz * 23.0 + turned.x * 11.0);
    return hue * spot * ((0.06 + 0.2 * galaxy) * size + 1.5 * pow(size, 9.0)) +
           vec3(0.017, 0.019, 0.03) * galaxy * galaxy * (0.25 + 1.7 * dust);
}

// A ball that the sun lights, which gives it its phase. Its cover is in w.
vec4 moon(vec3 way, float grain) {
    vec3 across = cross(pole, to_moon);
    vec2 face = vec2(dot(way, across), dot(way, pole)) / MOON_RADIUS;
    float out_from_middle = length(face);
    float cover = clamp((1.0 - out_from_middle) * MOON_RADIUS / grain, 0.0, 1.0);
    float bulge = sqrt(max(1.0 - out_from_middle * out_from_middle, 0.0));
    vec3 normal = across * face.x + pole * face.y - to_moon * bulge;
    float lit = smoothstep(-0.04, 0.25, dot(normal, to_sun));
    float seas = smoothstep(0.35, 0.7, 0.65 * noise(face * 1.9 + 9.0) + 0.35 * noise(face * 5.0));
    return vec4(MOON * (1.0 - 0.62 * seas) * (lit + 0.008 * starlight), 1.0) * cover;
}

struct Clouds {
    float thickness;
    // How much the lumps face the light, from about -1 to 1.
    float facing;
    // The thin streaks far above.
    float veil;
};

Clouds clouds(vec3 way, vec3 light) {
    vec2 overhead = way.xz / (max(way.y, 0.0) + 0.22) * 1.7;
    vec2 place = overhead + drift * PERIOD * vec2(3.0, 1.0);
    vec3 broad = sloped_noise(place);
    // The finer layers slide, which makes clouds churn.
    place = FINER * place + drift * PERIOD;
    vec3 lumps = sloped_noise(place);
    place = FINER * place;
    vec3 puffs = sloped_noise(place);
    place = FINER * place;
    float wisps = noise(place);
    float frays = noise(FINER * place);
    vec2 slope = 0.5 * broad.yz + (0.24 * lumps.yz + 0.07 * puffs.yz * FINER) * FINER;
    // From below, a cloud's near side is its top and its far side is its shaded base.
    vec2 lit_side = light.xz * 0.8 - way.xz * (0.25 + light.y);
    float streaks = noise(overhead * mat2(0.3, 0.12, -0.9, 2.3) + puffs.x * 0.35 + drift * PERIOD);
    return Clouds(0.48 * broad.x + 0.26 * lumps.x + 0.14 * puffs.x + 0.08 * wisps + 0.04 * frays,
                  -dot(slope, lit_side) + 0.5 * (wisps - 0.5),
                  smoothstep(0.45, 1.1, streaks + 0.14 * frays) * (1.0 - broad.x));
}

// Sharp crests, from 0 to 1 in x, and their slope.
vec3 ridges(vec2 place) {
    vec3 folded = sloped_noise(place) * 2.0 - vec3(1.0, 0.0, 0.0);
    return vec3(1.0, 0.0, 0.0) - folded * sign(folded.x);
}

// A range all round the horizon, with passes to east, west and north. Its cover is in w.
vec4 mountains(vec3 way, float grain, vec3 haze, vec3 light, vec3 to_light) {
    vec2 bearing = normalize(way.xz);
    float rise = way.y / length(way.xz);
    vec2 place = bearing * (2.55 + rise * 1.9) + vec2(20.3, 9.6);
    // The finest noise shakes the rest, whose crests would otherwise be smooth curves.
    vec3 crags = ridges(FINER * FINER * FINER * (place + bearing * rise * 3.0));
    place += crags.yz * 0.004 + crags.x * 0.03;
    vec3 massif = ridges(place);
    vec3 spurs = ridges(FINER * place);
    vec3 gullies = ridges(FINER * FINER * (place + bearing * rise));
    float pass = 1.0 - 0.5 * pow(abs(bearing.x), 10.0) - 0.3 * pow(max(-bearing.y, 0.0), 40.0);
    float top = HIGHEST_PEAK * pass *
                (0.3 + 0.42 * massif.x + 0.17 * spurs.x + 0.075 * gullies.x + 0.035 * crags.x);
    vec2 slope = massif.yz + (0.5 * spurs.yz + (0.25 * gullies.yz + 0.1 * crags.yz * FINER) * FINER) * FINER;
    vec3 normal = normalize(vec3(-slope * 0.36 - bearing * 0.6, 1.0)).xzy;
    float snow = smoothstep(0.185, 0.2, rise + 0.06 * (normal.y - gullies.x) + 0.05 * (0.5 - crags.x));
    vec3 colour = mix(vec3(0.07, 0.09, 0.125), vec3(0.55), snow) *
                  (sky_colour * vec3(0.3, 0.42, 0.62) + light * max(dot(normal, to_light), 0.0));
    float clear = 0.68 * smoothstep(-0.02, 0.22, rise);
    return vec4(mix(haze, colour, clear), clamp((top - rise) / grain, 0.0, 1.0));
}

vec3 sky_toward(vec3 way) {
    float grain = length(dFdy(way));
    float height = max(way.y, 0.0);
    float from_sun = 2.0 - 2.0 * dot(way, to_sun);
    float from_moon = 2.0 - 2.0 * dot(way, to_moon);

    float low = 1.0 - height;
    low *= low;
    low *= low;
    vec3 haze = horizon(way);
    vec3 glow = haze - outdoor_fog;
    // The glow takes the blue's place. Added to it, it would only be pink.
    vec3 sky = mix(zenith * (1.0 - min(glow.r * 2.0, 1.0) * sqrt(low)), outdoor_fog, low) +
               glow * low + glow.grb * vec3(0.5, 0.3, 0.0) * height * low * 3.0;
    sky += blush * low * (0.5 + 2.0 * height);

    // A high sun warms the ground, against the blue of shadows, but leaves the sky white.
    vec3 sunlight = mix(sun_colour, sun_colour.g * vec3(0.92, 0.9, 0.82),
                        smoothstep(0.05, 0.45, to_sun.y));
    vec3 moonlight = MOONLIGHT * moon_fullness * starlight * smoothstep(-0.1, 0.1, to_moon.y);
    vec3 lights = moonlight * 1.6 * halo(from_moon, 0.008) +
                  sunlight * 0.9 * halo(from_sun, 0.004) * smoothstep(-0.1, 0.0, to_sun.y);
    vec3 bodies = vec3(0.0);
#ifdef NIGHT
    bodies = stars(way, grain) * starlight * (1.0 - low);
    if (from_moon < MOON_RADIUS * MOON_RADIUS * 1.1) {
        vec4 ball = moon(way, grain);
        bodies = bodies * (1.0 - ball.w) + ball.rgb * (0.35 + 0.65 * starlight);
    }
#endif
    bodies += sun_colour * 7.0 * clamp((SUN_RADIUS - sqrt(abs(from_sun))) / 0.006, 0.0, 1.0);

    // The change from sun to moon is spread over twilight, so that the shading never jumps.
    vec3 to_light = mix(to_sun, to_moon, starlight);
    Clouds cloud = clouds(way, to_light);
    float depth = cloud.thickness - mix(0.55, 0.08, overcast);
    float cover = smoothstep(0.0, 0.07, depth) * smoothstep(0.02, 0.2, height);
    vec3 on_cloud = sunlight * (0.42 + 0.5 * halo(from_sun, 0.2)) +
                    moonlight * (0.3 + 2.0 * halo(from_moon, 0.05));
    float lit = clamp(0.72 + 0.55 * cloud.facing - 2.3 * depth * (1.0 - 0.6 * overcast), 0.0, 1.15);
    vec3 fair = (sky_colour * 0.2 + zenith * 0.25) * (1.0 - 0.6 * starlight) + on_cloud * lit;
    vec3 leaden = outdoor_fog * (1.55 - 1.5 * cloud.thickness + 0.14 * cloud.facing) + on_cloud * lit;
    sky = mix(sky, sky_colour * 0.2 + on_cloud, cloud.veil * 0.5 * (1.0 - low));
    sky = mix(sky, mix(mix(fair, leaden, overcast), haze, low * 0.7), cover * 0.97);
    sky += (lights * (1.0 - 0.6 * cover) + bodies * (1.0 - cover) * (1.0 - 0.85 * cover)) *
           (1.0 - overcast);

    if (way.y < HIGHEST_PEAK) {
        vec4 range = mountains(way, grain, haze, (sunlight + moonlight * 2.0) * 1.1,
                               normalize(to_light + vec3(0.0, 0.2, 0.1)));
        // Rain clouds come down over the peaks.
        sky = mix(sky, range.rgb, range.w * (1.0 - overcast * smoothstep(0.06, 0.2, height)));
    }
    return mix(haze, sky, smoothstep(0.0, 0.035, height));
}

void main() {
    vec3 way = normalize(mat3(from_view) * vec3(place * lens, -1.0));
    float drain = chill_at(SKY_DISTANCE) * MOST_DRAIN;
#ifdef STRETCHED
    vec3 made = texture(source, place * 0.5 + 0.5).rgb;
    pixel = vec4(way.y > 0.0 ? made : drained(horizon(way), drain), 1.0);
#else
    pixel = vec4(drained(sky_toward(way), drain), 1.0);
#endif
}
