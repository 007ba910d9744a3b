#version 330 core
#extension GL_GOOGLE_include_directive : require
// The light on a liquid and the air before it, for water.frag.

#include "frame.glsl"
#include "air.glsl"
#include "lights.glsl"
#include "pose.glsl"
#include "baked.glsl"

out vec3 offset; // From the eye.
flat out float layer;
centroid out vec3 paint;
centroid out vec4 light; // All but the sun's. How much it sees of that is in w.
centroid out vec4 lamps; // How far it is out of doors is in w.
centroid out vec4 slant_drain_glow;
centroid out vec4 haze; // What the air adds, and what it lets through.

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
    layer = finish.x;
    paint = here.paint;
    light = vec4(around + (party_light(spot.far) + lantern_light(spot.far)) * 0.6, here.sees_shine);
    lamps = vec4(here.lamps, here.outdoors);
    slant_drain_glow = vec4(baked_slant_flicker.xy, air.drain, here.glow);
    haze = vec4(air.added, air.lit.g);
    gl_Position = to_clip * vec4(spot.position, 1.0);
}
