#version 330 core
#extension GL_GOOGLE_include_directive : require
// The light on a liquid and the air before it, for water.frag.

#include "frame.glsl"
#include "air.glsl"
#include "lights.glsl"
#include "pose.glsl"
#include "baked.glsl"

uniform sampler2DArray colours;

out vec3 offset; // From the eye.
out vec3 albedo; // Its texture gives only its colour: waves are its pattern.
out vec4 light; // All but the sun's. How much it sees of that is in w.
out vec4 lamps; // How far it is out of doors is in w.
out vec4 slant_drain_glow;
#ifndef MIRROR
uniform sampler2D waters;
uniform vec2 map_scale;
out vec3 map;
#endif
out vec4 haze; // What the air adds, and what it lets through.

void main() {
    Spot spot = spot_at(rest_position, UP);
    Baked here = baked();
    vec3 magic = moving_light(spot);
    vec3 around = here.lamps + here.diffused + magic;
    Shade air = through_air(Shade(vec3(1.0), vec3(0.0), coldness(here.lamps, magic)), spot,
                            here.outdoors, here.glow,
                            around + shine_colour * here.sees_shine * max(to_shine.y, 0.0),
                            mist_banks(spot.position));
    offset = spot.position - eye;
    albedo = albedo_of(textureLod(colours, vec3(0.5, 0.5, finish().x), MEAN_MIP).rgb) * here.paint;
    light = vec4(around + (party_light(spot.far) + lantern_light(spot.far)) * 0.6, here.sees_shine);
    lamps = vec4(here.lamps, here.outdoors);
    slant_drain_glow = vec4(baked_slant_flicker.xy, air.drain, here.glow);
    haze = vec4(air.added, air.lit.g);
#ifndef MIRROR
    map = textureLod(waters, spot.position.xz * map_scale, 0.0).rgb;
#endif
    gl_Position = to_clip * vec4(spot.position, 1.0);
}
