// A vertex's baked light (see bake.h), coloured for the hour.

layout(location = 7) in vec4 baked_lamps_and_sky;
layout(location = 8) in vec4 baked_nightly_lamps_and_ambient;
layout(location = 9) in vec2 baked_open_air; // Outdoors, goes out.
layout(location = 10) in vec4 baked_slant_flicker;
layout(location = 11) in uvec2 baked_path;
layout(location = 12) in vec4 baked_path_slant;

uniform float lamps_lit;
uniform float shine_station;
uniform vec2 flicker;

const float WET_DARKNESS = 0.36;
// What dim lamplight and bright are multiplied by, which gathers it into pools.
const vec2 LAMP_CONTRAST = vec2(0.76, 1.4);

struct Baked {
    vec3 lamps;
    vec3 diffused;
    float sees_shine;
    float outdoors;
    float wet;
    vec3 paint;
    float glow;
};

float sees_station(int station) {
    uint word = station < 8 ? baked_path.x : baked_path.y;
    return float(int(word >> uint((station & 7) * 4)) & 15) / 15.0;
}

Baked baked() {
    int station = int(shine_station);
    float wet = rain * saturated(baked_lamps_and_sky.w * 4.0 - 0.6);
#ifdef SKINNED
    // The glow of a fixture or a trap is a sign to the player.
    float gone_out = 0.0;
#else
    float gone_out = baked_open_air.y * (1.0 - lamps_lit);
#endif
    vec3 lamps = baked_lamps_and_sky.rgb + baked_nightly_lamps_and_ambient.rgb * lamps_lit;
    float pool = mix(LAMP_CONTRAST.x, LAMP_CONTRAST.y, saturated(dot(lamps, BRIGHTNESS) * 1.3));
    return Baked(
        lamps * pool * (1.0 + dot(baked_slant_flicker.zw, flicker)),
        sky_colour * baked_lamps_and_sky.w + outdoor_ambient * baked_nightly_lamps_and_ambient.w,
        mix(sees_station(station), sees_station(min(station + 1, 15)), fract(shine_station)),
        baked_open_air.x, wet,
        mix(colour_and_sway.rgb, ASH * dot(colour_and_sway.rgb, BRIGHTNESS), gone_out) * (1.0 - WET_DARKNESS * wet),
        finish().z * (1.0 - gone_out));
}
