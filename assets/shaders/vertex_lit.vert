#version 330 core
#extension GL_GOOGLE_include_directive : require
// Lights a mesh at its vertices. Switches: SKINNED (it has bones), PUPPET (probes light it, and
// nothing is baked), RELIEF (what leans toward the light is brighter), GROUND (see ground.glsl) and
// PLAIN (its triangles are so small on screen that the texture is read here, for plain.frag).

#include "frame.glsl"
#include "air.glsl"
#include "lights.glsl"
#include "pose.glsl"
#ifdef PUPPET
#include "puppet.glsl"
#else
#include "baked.glsl"
#endif

out vec2 uv;
#ifndef GROUND
flat out float layer;
#endif
// As in Shade, with the drain in w.
out vec4 lit;
out vec3 added;

#ifdef RELIEF
uniform vec2 shine_on_path; // The cosine and sine of its angle.
out vec2 slant;
#endif
#ifdef PLAIN
uniform sampler2DArray colours;
const float PLAIN_MIP = 5.0;
#endif
#ifdef GROUND
#include "ground.glsl"
out vec4 shares;
flat out vec4 rest_kind;
#endif

void main() {
    Spot spot = posed();
    float banks = mist_banks(spot.position);
#ifdef PUPPET
    spot.normal = toward_viewer(spot);
    Shade shade = shade_puppet(spot, colour_and_sway.rgb, finish().y, finish().z, probe_sky.y, banks);
#else
    Baked here = baked();
    vec3 direct = shine_colour * here.sees_shine * max(dot(spot.normal, to_shine), 0.0);
    float facing = abs(dot(spot.normal, spot.view));
    vec3 around = here.lamps + here.diffused + direct;
    vec3 light = around + party_light(spot.far) * (0.3 + 0.7 * facing);
    float square = facing * facing;
    light *= 1.0 + finish().y * 1.2 * square * square * square;
    vec3 magic = moving_light(spot);
    light += magic + lantern_light(spot.far) * (0.4 + 0.6 * facing);
#ifdef GROUND
    Footing footing = footing_of(finish().x, spot.normal, baked_lamps_and_sky.w);
    shares = shares_at(spot.position, footing.shares, footing.natural);
    rest_kind = footing.rest;
    here.paint /= footing.tint;
#endif
    Shade shade = Shade(here.paint * mix(light, vec3(GLOW), here.glow), vec3(0.0),
                        coldness(here.lamps, magic));
    shade = through_air(shade, spot, here.outdoors, here.glow, around + magic, banks);
#ifdef RELIEF
    vec2 shine_slant = mat2(baked_path_slant.xy, baked_path_slant.zw) * shine_on_path / 127.0;
    vec3 parts = BRIGHTNESS * mat3(here.lamps, direct, here.diffused) + vec3(1e-6, 0.0, 0.0);
    slant = (baked_slant_flicker.xy * parts.x + shine_slant * parts.y) / dot(parts, vec3(1.0));
#endif
#endif
    uv = rest_uv;
#ifndef GROUND
    layer = finish().x;
#endif
    lit = vec4(shade.lit, shade.drain);
    added = shade.added;
#ifdef PLAIN
    vec3 albedo = albedo_of(textureLod(colours, vec3(uv, layer), PLAIN_MIP).rgb);
    lit.rgb = drained(albedo * shade.lit + shade.added, shade.drain);
#endif
    gl_Position = to_clip * vec4(spot.position, 1.0);
}
