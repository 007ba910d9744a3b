#version 330 core
// Open sky: fog at the horizon, the sun and drifting clouds; if dark, stars and a hint of dawn.

uniform mat4 from_clip;
uniform vec3 fog_colour;
uniform vec3 sky_colour;
uniform vec3 sun_colour;
uniform vec3 to_sun;
uniform float seconds;

in vec2 place;
out vec4 pixel;

const vec3 DAWN = vec3(0.42, 0.15, 0.08);

float chance(vec2 cell) {
    return fract(sin(dot(mod(cell, 64.0), vec2(12.9898, 78.233))) * 4375.8545);
}

float noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 part = smoothstep(0.0, 1.0, point - cell);
    return mix(mix(chance(cell), chance(cell + vec2(1.0, 0.0)), part.x),
               mix(chance(cell + vec2(0.0, 1.0)), chance(cell + 1.0), part.x), part.y);
}

float stars(vec3 way) {
    vec2 point = way.xz / (1.0 + abs(way.y)) * 31.0;
    vec2 cell = floor(point);
    vec2 star = cell + 0.1 + 0.8 * vec2(chance(cell + 7.0), chance(cell + 19.0));
    return pow(chance(cell), 4.0) * (1.0 - smoothstep(0.0, 0.07, distance(point, star)));
}

void main() {
    vec4 near_point = from_clip * vec4(place, -1.0, 1.0);
    vec4 far_point = from_clip * vec4(place, 0.99, 1.0);
    vec3 way = normalize(far_point.xyz / far_point.w - near_point.xyz / near_point.w);
    float height = max(way.y, 0.0);
    float sunward = max(dot(way, normalize(to_sun)), 0.0);

    vec2 overhead = way.xz / (height + 0.2) * 1.7 + seconds * vec2(0.02, 0.007);
    float thickness = 0.55 * noise(overhead) + 0.3 * noise(overhead * 2.3) +
                      0.15 * noise(overhead * 5.9);
    vec3 cloud = (sun_colour * 0.4 + sky_colour * 0.45) * (1.75 - 1.3 * thickness);
    vec3 clear = sky_colour * vec3(0.42, 0.62, 0.95) * (0.8 - 0.45 * height) +
                 sun_colour * (0.25 * pow(sunward, 12.0) + 6.0 * pow(sunward, 1500.0));
    vec3 sky = mix(clear, cloud, smoothstep(0.48, 0.72, thickness));
    float night = 1.0 - smoothstep(0.1, 0.3, sky_colour.g);
    sky += night * stars(way) * (1.0 - smoothstep(0.35, 0.55, thickness));
    vec3 dawn = DAWN * night * exp(-9.0 * height) * smoothstep(0.0, 0.05, height);
    sky = mix(fog_colour, sky, smoothstep(0.0, 0.3, height));
    pixel = vec4(sky + dawn * (1.5 - thickness), 1.0);
}
