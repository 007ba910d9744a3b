#version 330 core
#extension GL_GOOGLE_include_directive : require
// Waves that mirror the sky and the lights, over a body that thickens with depth. Switches: RINGS
// (of rain) and MIRROR (it mirrors and bends the picture so far, and takes shadows).

#include "frame.glsl"
#include "air.glsl"
#include "lights.glsl"
#ifdef RINGS
#include "rings.glsl"
#endif
#ifdef MIRROR
#include "shadows.glsl"
#include "depth.glsl"
#include "mirror.glsl"
#endif

uniform vec3 zenith;

in vec3 offset;
in vec3 albedo;
in vec4 light;
in vec4 lamps;
in vec4 slant_drain_glow;
in vec4 haze;
out vec4 pixel;

// The waves are carried so many metres downstream, in so many seconds, and then begin again.
const float FLOW_METRES = 3.0;
const float FLOW_SECONDS = 2.5;
// What a metre of water takes from the light that passes.
const vec3 ABSORBED = vec3(0.85, 0.42, 0.36);
// What it scatters back, indoors and out.
const vec3 STILL_WATER = vec3(1.4);
const vec3 OPEN_WATER = vec3(0.3, 0.5, 0.5);

#ifdef MIRROR
uniform sampler2D noise;
uniform sampler2D waters; // See ground_map.h.
uniform vec2 map_scale;

// How the surface leans, with noise in z.
vec3 ripples(vec2 place, float time) {
    return texture(noise, place * 0.15 + time * vec2(0.021, 0.009)).rgb * 2.0 - 1.0;
}
#else
in vec3 map;

// The same with no texture, which software is slow to sample.
vec3 ripples(vec2 place, float time) {
    vec2 bend = waves(vec4(place.yx * vec2(0.23, 0.19) + time * 0.07, 0.0, 0.0)).xy;
    place += bend * 0.45;
    vec4 swell = waves(place.x * vec4(0.83, -0.47, 2.1, 1.3) + place.y * vec4(0.31, 1.07, -1.6, 2.7) +
                       time * vec4(0.23, 0.29, 0.41, 0.47));
    return vec3(swell.xy + swell.zw * 0.7, swell.x * bend.y) * 0.5;
}
#endif

// Two layers take turns to begin again.
vec3 flowing_ripples(vec2 place, vec2 flow) {
    vec2 phases = fract(seconds / FLOW_SECONDS + vec2(0.0, 0.5)) - 0.5;
    float turn = mix(0.5, abs(phases.x) * 2.0, saturated(dot(flow, flow) * 60.0));
    return mix(ripples(place - flow * FLOW_METRES * phases.x, seconds),
               ripples((place - flow * FLOW_METRES * phases.y).yx * 1.37, -seconds).yxz, turn);
}

void main() {
    Spot spot = spot_at(eye + offset, UP);
    vec2 place = spot.position.xz;
    float outdoors = lamps.w;
#ifdef MIRROR
    vec3 map = texture(waters, place * map_scale).rgb;
#endif
    vec2 flow = (map.rg - 128.0 / 255.0) * 2.0;
    vec3 ripple = flowing_ripples(place, flow);
    vec2 lean = ripple.xy * (mix(0.11, 0.08 + 0.16 * wind, outdoors) + 0.15 * length(flow));
    float sunlit = light.w;
#ifdef RINGS
    lean += rain_rings(place, spot.far) * 0.25 * rain * outdoors;
#endif
#ifdef MIRROR
    lean += (texture(noise, place * 0.53 + seconds * vec2(-0.04, 0.03)).rg - 0.5) * 0.09;
    sunlit = sees_shine(spot.position, UP, sunlit) * saturated(max(sunlit * 3.0, outdoors));
#else
    lean /= 1.0 + spot.far * 0.04; // Or far waves would shimmer.
#endif
    spot.normal = normalize(vec3(lean.x, 1.0, lean.y));
    vec3 falling = light.rgb + shine_colour * sunlit * max(to_shine.y, 0.0);

    // Waves gather light into bright threads.
    float threads = saturated(1.0 - abs(ripple.x + ripple.z) * 3.0);
    vec3 scattered = falling * mix(STILL_WATER, OPEN_WATER, outdoors);
    vec3 body = albedo * mix(scattered, vec3(GLOW), slant_drain_glow.w) *
                (0.8 + 0.7 * threads * threads / (1.0 + 0.1 * spot.far));

    vec3 way = reflect(-spot.view, spot.normal);
    way.y = abs(way.y);
    float low = (1.0 - way.y) * (1.0 - way.y);
    vec3 sky = mix(fog_colour + lamps.rgb * 0.22 + ambient * 0.3, mix(zenith, horizon(way), low * low) * 0.8, outdoors);
    float grazing = 1.0 - saturated(abs(dot(spot.normal, spot.view)));
    float mirrors = 0.06 + 0.84 * grazing * grazing * grazing * grazing;
    // Sharp highlights with no powers: 1 where a light is mirrored, and soon nothing.
    vec2 slant = slant_drain_glow.xy;
    vec2 nearness = vec2(dot(way, to_shine), dot(way, normalize(vec3(slant.x, 0.45, slant.y))));
    vec2 glints = max(1.0 - (1.0 - nearness) * vec2(70.0, 25.0), 0.0);
    glints *= glints * glints;
    float glitter = saturated(0.3 + (ripple.x + ripple.y) * 2.0);
    vec3 gleams = shine_colour * sunlit * glints.x * glitter * glitter * 3.0 +
                  lamps.rgb * glints.y * 0.3 * saturated(dot(slant, slant) * 2.0);

    // It foams where it runs fast, and along its edges.
    float frothy = length(flow) * 1.3 - 1.0;
#ifdef MIRROR
    vec4 mirror = mirrored(spot.position, way);
    sky = mix(sky, mirror.rgb, mirror.w);
    mirrors = mix(mirrors, 1.0, 0.14 * (1.0 - outdoors));
    gleams += moving_gleam(spot, 200.0) * 0.02;
    vec4 bed = seen_through(spot);
    frothy = max(frothy, mix(-0.1, 0.35, outdoors) - bed.w * abs(spot.view.y) * 14.0 - spot.far * 0.01);
    vec3 passes = exp(-ABSORBED * (bed.w + 0.25)) * (1.0 - slant_drain_glow.w);
    body = mix(body, bed.rgb * 0.75, passes);
    float cover = 1.0;
#else
    float cover = max(1.0 - 0.55 / (1.0 + map.b * 8.0 / (abs(spot.view.y) + 0.1)), slant_drain_glow.w);
    body *= cover;
    cover = mix(cover, 1.0, mirrors);
#endif
    vec3 seen = mix(body, sky, mirrors) + gleams;
    float foam = saturated(ripple.z * 2.0 + frothy) * saturated(frothy + 0.6) * 0.6;
    seen = mix(seen, falling * 0.4, foam);
    cover = mix(cover, 1.0, foam);
    seen = drained(seen * haze.w + haze.rgb * cover, slant_drain_glow.z);
    pixel = vec4(clamp(seen, 0.0, 64.0), cover);
}
