#version 330 core
// Open sky, from the back: a gradient, stars, the moon, the sun, then clouds.

uniform mat4 from_clip;
uniform vec3 pole; // Sun, moon and stars turn about it.
// These follow the hour: see daylight.h.
uniform vec3 sky_colour;
uniform vec3 outdoor_fog;
uniform vec3 zenith;
uniform vec3 sun_glow;
uniform vec3 blush;
uniform vec3 sun_colour;
uniform vec3 to_sun;
uniform vec3 to_moon;
uniform float moon_fullness;
uniform float starlight;
uniform float drift;

in vec2 place;
out vec4 pixel;

// In radians, and larger than life.
const float SUN_RADIUS = 0.034;
const float MOON_RADIUS = 0.052;
const vec3 MOON = vec3(1.05, 1.02, 0.92);
const vec3 MOONLIGHT = vec3(0.045, 0.065, 0.11);
// Noise repeats after this many cells, so the clouds' loop has no seam.
const float PERIOD = 64.0;
const float STAR_CELLS = 34.0;

// Four rolls from 0 to 1. It has no sine, which is slow in software.
vec4 chances(vec4 x, vec4 y) {
    vec4 mixed = fract(x * 0.1031 + y * 0.3719 + 0.17) * 17.0 + fract(y * 0.1137) * 5.0;
    return fract(mixed * (mixed + fract(x * 0.7331) * 9.0 + 3.3));
}

float noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 part = smoothstep(0.0, 1.0, point - cell);
    vec4 sides = mod(vec4(cell, cell + 1.0), PERIOD);
    vec4 corners = chances(sides.xzxz, sides.yyww);
    vec2 rows = mix(corners.xz, corners.yw, part.x);
    return mix(rows.x, rows.y, part.y);
}

// As in mesh.vert, so that far things fade into the sky behind them.
vec3 horizon(vec3 way) {
    float sunward = 0.5 + 0.5 * dot(way, to_sun);
    sunward *= sunward;
    return outdoor_fog + sun_glow * 0.6 * sunward * sunward;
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
    float size = rolls.w * rolls.w * rolls.w;
    vec3 hue = mix(vec3(0.65, 0.8, 1.2), vec3(1.15, 0.95, 0.75), rolls.x * rolls.y);
    return hue * spot * (0.07 * size + 1.3 * pow(size, 6.0));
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

// How thick the clouds are, and how much thinner they are toward `light`.
vec2 clouds(vec3 way, vec3 light) {
    vec2 overhead = way.xz / (max(way.y, 0.0) + 0.16) * 1.25 + drift * PERIOD * vec2(3.0, 1.0);
    float broad = noise(overhead);
    // The finer layers are turned, which hides the grid, and slide, which makes clouds churn.
    mat2 turn = mat2(2.0, 1.0, -1.0, 2.0);
    vec2 finer = turn * overhead + drift * PERIOD;
    vec2 finest = turn * finer;
    float detail = 0.26 * noise(finer) + 0.14 * noise(finest) + 0.07 * noise(turn * finest);
    return vec2(0.53 * broad + detail, broad - noise(overhead + light.xz * 0.3));
}

void main() {
    vec4 near_point = from_clip * vec4(place, -1.0, 1.0);
    vec4 far_point = from_clip * vec4(place, 0.99, 1.0);
    vec3 way = normalize(far_point.xyz / far_point.w - near_point.xyz / near_point.w);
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

    // A high sun warms the ground, against the blue of shadows, but leaves the sky white.
    vec3 sunlight = mix(sun_colour, sun_colour.g * vec3(1.15, 1.15, 1.05),
                        smoothstep(0.05, 0.45, to_sun.y));
    vec3 moonlight = MOONLIGHT * moon_fullness * starlight * smoothstep(-0.1, 0.1, to_moon.y);
    vec3 lights = moonlight * 1.6 * halo(from_moon, 0.008) +
                  sunlight * 0.9 * halo(from_sun, 0.004) * smoothstep(-0.1, 0.0, to_sun.y);
    vec3 bodies = vec3(0.0);
    if (starlight > 0.0) {
        bodies = stars(way, grain) * starlight * (1.0 - low);
    }
    if (from_moon < MOON_RADIUS * MOON_RADIUS * 1.1) {
        vec4 ball = moon(way, grain);
        bodies = bodies * (1.0 - ball.w) + ball.rgb * (0.35 + 0.65 * starlight);
    }
    bodies += sun_colour * 7.0 * clamp((SUN_RADIUS - sqrt(abs(from_sun))) / 0.006, 0.0, 1.0);

    // The change from sun to moon is spread over twilight, so that the shading never jumps.
    vec2 cloud = clouds(way, mix(to_sun, to_moon, starlight));
    float cover = smoothstep(0.53, 0.68, cloud.x) * smoothstep(0.02, 0.2, height);
    float rim = clamp(0.66 + 1.3 * cloud.y - 2.4 * (cloud.x - 0.6), 0.0, 1.0);
    vec3 on_cloud = sunlight * (0.42 + 0.4 * halo(from_sun, 0.2)) +
                    moonlight * (0.3 + 2.0 * halo(from_moon, 0.05));
    vec3 shaded = sky_colour * 0.27 * (1.0 - 0.6 * starlight) + on_cloud * rim;
    sky = mix(sky, mix(shaded, haze, low * 0.7), cover * 0.92) + lights * (1.0 - 0.6 * cover);
    sky += bodies * (1.0 - cover) * (1.0 - 0.85 * cover);
    sky += blush * low * low * (1.5 - cloud.x);
    pixel = vec4(mix(haze, sky, smoothstep(0.0, 0.035, height)), 1.0);
}
