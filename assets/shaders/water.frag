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

uniform sampler2DArray colours;
uniform sampler2D noise;
uniform sampler2D waters; // See ground_map.h.
uniform vec2 map_scale;
uniform vec4 shore_kind; // A tint, and a layer.
uniform vec3 zenith;

in vec3 offset;
flat in float layer;
centroid in vec3 paint;
centroid in vec4 light;
centroid in vec4 lamps;
centroid in vec4 slant_drain_glow;
centroid in vec4 haze;
out vec4 pixel;

const float METRES_PER_REPEAT = 3.0;
// The waves are carried so many metres downstream, in so many seconds, and then begin again.
const float FLOW_METRES = 3.0;
const float FLOW_SECONDS = 2.5;
// What a metre of water takes from the light that passes.
const vec3 ABSORBED = vec3(0.85, 0.42, 0.36);
const vec3 OPEN_WATER = vec3(0.3, 0.5, 0.5);

// How the surface leans, with noise in z. Two layers take turns to begin again.
vec3 ripples(vec2 place, vec2 flow) {
    vec2 phases = fract(seconds / FLOW_SECONDS + vec2(0.0, 0.5)) - 0.5;
    vec2 first = (place - flow * FLOW_METRES * phases.x) * 0.13 + seconds * vec2(0.021, 0.009);
    vec2 second = (place - flow * FLOW_METRES * phases.y) * 0.19 - seconds * vec2(0.007, 0.026);
    float turn = mix(0.5, abs(phases.x) * 2.0, saturated(dot(flow, flow) * 60.0));
    return mix(texture(noise, first).rgb, texture(noise, second.yx).grb, turn) * 2.0 - 1.0;
}

void main() {
    Spot spot = spot_at(eye + offset, UP);
    vec2 place = spot.position.xz;
    float outdoors = lamps.w;
    vec4 map = texture(waters, place * map_scale);
    vec2 flow = (map.gb - 128.0 / 255.0) * 2.0;
    vec3 ripple = ripples(place, flow);
    // The bank is drawn on the water, so that the shore does not follow the cells.
    float from_shore = map.r - 0.5 + ripple.z * 0.02;
    vec2 lean = ripple.xy * (mix(0.11, 0.08 + 0.16 * wind, outdoors) + 0.15 * length(flow));
    float sunlit = light.w;
#ifdef RINGS
    if (rain > 0.0) {
        lean += rain_rings(place, spot.far) * 0.25 * rain * outdoors;
    }
#endif
#ifdef MIRROR
    lean += (texture(noise, place * 0.53 + seconds * vec2(-0.04, 0.03)).rg - 0.5) * 0.09;
    sunlit = sees_shine(spot.position, UP, sunlit) * saturated(max(sunlit * 3.0, outdoors));
#endif
    spot.normal = normalize(vec3(lean.x, 1.0, lean.y));
    vec3 falling = light.rgb + shine_colour * sunlit * max(to_shine.y, 0.0);

    bool ashore = from_shore < 0.0;
    vec2 uv = place / METRES_PER_REPEAT;
    vec2 adrift = ashore ? vec2(0.0) : lean * 0.15 + seconds * vec2(0.012, 0.007);
    vec3 albedo = albedo_of(textureGrad(colours, vec3(uv + adrift, ashore ? shore_kind.w : layer),
                                        dFdx(uv), dFdy(uv)).rgb);
    vec3 body = albedo * paint * mix(falling * mix(vec3(1.0), OPEN_WATER, outdoors), vec3(GLOW),
                                     slant_drain_glow.w);

    vec3 way = reflect(-spot.view, spot.normal);
    way.y = abs(way.y);
    float low = (1.0 - way.y) * (1.0 - way.y);
    vec3 sky = mix(fog_colour + lamps.rgb * 0.13, mix(zenith, horizon(way), low * low) * 0.8, outdoors);
    float grazing = 1.0 - saturated(abs(dot(spot.normal, spot.view)));
    float mirrors = 0.06 + 0.84 * grazing * grazing * grazing * grazing;
    // Sharp highlights with no powers: 1 where a light is mirrored, and soon nothing.
    vec2 slant = slant_drain_glow.xy;
    vec2 nearness = vec2(dot(way, to_shine), dot(way, normalize(vec3(slant.x, 0.45, slant.y))));
    vec2 glints = max(1.0 - (1.0 - nearness) * vec2(130.0, 45.0), 0.0);
    glints *= glints * glints;
    vec3 gleams = shine_colour * sunlit * glints.x * 4.0 +
                  lamps.rgb * glints.y * 0.4 * saturated(dot(slant, slant) * 2.0);

#ifdef MIRROR
    vec4 mirror = mirrored(spot.position, way);
    sky = mix(sky, mirror.rgb, mirror.w);
    mirrors = mix(mirrors, 1.0, 0.14 * (1.0 - outdoors));
    gleams += moving_gleam(spot, 200.0) * 0.02;
    vec4 bed = seen_through(spot);
    vec3 passes = exp(-ABSORBED * (bed.w + 0.25)) * (1.0 - slant_drain_glow.w);
    body = mix(body, bed.rgb * 0.75, passes);
    float cover = 1.0;
#else
    float cover = max(1.0 - 0.55 / (1.0 + map.a * 8.0 / (abs(spot.view.y) + 0.1)), slant_drain_glow.w);
    body *= cover;
    cover = mix(cover, 1.0, mirrors);
#endif
    vec3 seen = mix(body, sky, mirrors) + gleams;
    // Foam along the shore, and where it runs fast.
    float foam = saturated(ripple.z * 2.0 + max(0.8 - from_shore * 14.0, length(flow) * 1.3 - 1.1));
    seen = mix(seen, falling * 0.3, foam * 0.5 * saturated(3.0 - from_shore * 8.0 + length(flow)));
    if (ashore) {
        float dry = (0.55 + 0.45 * saturated(-from_shore * 5.0)) * dot(paint, BRIGHTNESS);
        seen = albedo * shore_kind.rgb * falling * dry;
        cover = 1.0;
    }
    seen = drained(seen * haze.w + haze.rgb * cover, slant_drain_glow.z);
    pixel = vec4(clamp(seen, 0.0, 64.0), cover);
}
