#version 330 core
#extension GL_GOOGLE_include_directive : require
// Hands a mesh's baked light on to pixel_lit.frag. Switches: SKINNED, PUPPET and GROUND, as in
// vertex_lit.vert.

#include "frame.glsl"
#include "lights.glsl"
#include "pose.glsl"

// From the eye, which keeps the differences between pixels exact far from the level's origin.
out vec3 offset;
out vec2 uv;
flat out float layer;
centroid out vec3 smooth_normal;
centroid out vec3 paint;
centroid out vec3 finishes; // Gloss, glow, sway.

#ifndef PUPPET
#include "baked.glsl"
centroid out vec3 lamps;
centroid out vec2 slant;
centroid out vec3 diffused;
centroid out vec4 open_air; // Sees the shine, outdoors, wet, natural.
#endif
#ifdef GROUND
#include "ground.glsl"
flat out vec4 own_shares;
flat out vec4 rest_kind;
#endif

void main() {
    Spot spot = posed();
    offset = spot.position - eye;
    uv = rest_uv;
    layer = finish().x;
    smooth_normal = spot.normal;
    paint = colour_and_sway.rgb;
    finishes = finish().yzw;
#ifndef PUPPET
    Baked here = baked();
    paint = here.paint;
    finishes.y = here.glow;
    lamps = here.lamps;
    slant = baked_slant_flicker.xy;
    diffused = here.diffused;
    open_air = vec4(here.sees_shine, here.outdoors, here.wet, 0.0);
#ifdef GROUND
    Footing footing = footing_of(finish().x, spot.normal, baked_lamps_and_sky.w);
    own_shares = footing.shares;
    rest_kind = footing.rest;
    open_air.w = footing.natural;
    paint /= footing.tint;
#endif
#endif
    gl_Position = to_clip * vec4(spot.position, 1.0);
}
