// Lights what goes about, from its probe. See Puppet in stage.h.

uniform vec3 probe_faces[6];
uniform vec3 probe_bounce;
uniform vec2 probe_sky;
uniform float probe_outdoors;
uniform vec3 tint;
uniform vec3 flash;
uniform vec3 wash;
uniform vec3 spectre;
uniform float presence;

const vec3 KEY_LIGHT = vec3(1.25, 0.92, 0.62);
const vec3 RIM_LIGHT = vec3(0.12, 0.30, 0.50);
// Creatures keep much of their colour on a stopped clock, which picks them out.
const float PUPPET_DRAIN = 0.5;

vec3 light_around() {
    return probe_bounce + mix(ambient, outdoor_ambient, probe_outdoors) +
           sky_colour * probe_sky.x * 0.75;
}

vec3 probe_light(vec3 normal, float sees_shine) {
    vec3 ahead = max(normal, 0.0);
    vec3 behind = max(-normal, 0.0);
    return mat3(probe_faces[0], probe_faces[1], probe_faces[2]) * (ahead * ahead) +
           mat3(probe_faces[3], probe_faces[4], probe_faces[5]) * (behind * behind) +
           light_around() * (0.7 + 0.3 * normal.y) +
           shine_colour * sees_shine * max(dot(normal, to_shine), 0.0);
}

Shade shade_puppet(Spot spot, vec3 paint, float gloss, float glow, float sees_shine, float banks) {
    vec3 view = spot.view;
    vec3 normal = spot.normal;
    // A key light from over the party's left shoulder and a rim from the other side pick it out.
    // Daylight does that by itself.
    vec3 right = direction_of(vec3(view.z, 0.0, -view.x));
    vec3 key = direction_of(view * 0.7 - right * 0.75 + UP * 0.65);
    float daylight = dot(sky_colour, BRIGHTNESS) * probe_sky.x;
    vec3 key_light = KEY_LIGHT * (0.25 + 0.75 * presence) /
                     (1.0 + 0.012 * spot.far * spot.far + 2.0 * daylight);
    vec3 light = probe_light(normal, sees_shine) + key_light * max(dot(normal, key), 0.0) +
                 flash * 1.4;
    float edge = 1.0 - saturated(dot(normal, view));
    edge *= edge * sqrt(edge);
    vec3 rim = RIM_LIGHT * edge * max(dot(normal, right + UP * 0.5), 0.0) * presence;
    float shine = gloss * pow(clamp(dot(normal, direction_of(key + view)), 1e-4, 1.0), 16.0);
    light += rim * 3.5 + (key_light + light) * shine * 1.5;
    light *= 1.0 + 1.5 * (wash - max(wash.r, max(wash.g, wash.b)) * 0.55);
    vec3 magic = moving_light(spot);
    light += magic + lantern_light(spot.far) * (0.4 + 0.6 * abs(dot(normal, view)));

    paint *= tint;
    float dead = max(1.0 - 2.0 * presence, 0.0);
    paint = mix(paint, ASH * min(dot(paint, BRIGHTNESS), 2.0), glow * dead);
    glow *= presence;
    Shade shade = Shade(paint * mix(light, vec3(GLOW), glow),
                        rim * 0.2 + flash * 0.06 + key_light * shine * 0.05 +
                            wash * (0.012 + 0.3 * edge),
                        PUPPET_DRAIN * coldness(vec3(0.0), magic + wash + flash));
    // A spectre has no colours of its own, and is brightest at its edges.
    if (spectre != vec3(0.0)) {
        shade = Shade(spectre * dot(shade.lit, vec3(0.5, 0.8, 0.3)),
                      spectre * (0.03 + 0.9 * edge + flash.r * 0.3), 0.0);
    }
    return through_air(shade, spot, probe_outdoors, glow, light_around(), banks);
}

// Cloth and wings are seen from both sides.
vec3 toward_viewer(Spot spot) {
    return dot(spot.normal, spot.view) < -0.3 ? -spot.normal : spot.normal;
}
