#version 330 core
#extension GL_GOOGLE_include_directive : require
// Lights a mesh at its vertices. Switches: SKINNED (it has bones), PUPPET (probes light it, and
// nothing is baked), RELIEF (what leans toward the light is brighter) and GROUND (see ground.glsl).

#include "frame.glsl"
#include "air.glsl"
#include "lights.glsl"
#include "pose.glsl"
#ifdef PUPPET
#include "puppet.glsl"
#else
#include "baked.glsl"
#endif

out vec4 places; // On its texture, and on the plan.
flat out float layer;
// As in Shade, with the drain in w.
out vec4 lit;
// With GROUND, w is how far it is natural.
out vec4 added;

#ifdef RELIEF
uniform vec2 shine_on_path; // The cosine and sine of its angle.
out vec2 slant;
#endif
#ifdef GROUND
#include "ground.glsl"
flat out vec3 own_tint;
#endif

void main() {
    Spot spot = posed();
    float banks = mist_banks(spot.position);
    float natural = 0.0;
#ifdef PUPPET
    spot.normal = toward_viewer(spot);
    Shade shade = shade_puppet(spot, colour, finish.y, finish.z, probe_sky.y, banks);
#else
    Baked here = baked();
    vec3 direct = shine_colour * here.sees_shine * max(dot(spot.normal, to_shine), 0.0);
    float facing = abs(dot(spot.normal, spot.view));
    vec3 around = here.lamps + here.diffused + direct;
    vec3 light = around + party_light(spot.far) * (0.3 + 0.7 * facing);
    float square = facing * facing;
    light *= 1.0 + finish.y * 1.2 * square * square * square;
    vec3 magic = moving_light(spot);
    light += magic + lantern_light(spot.far) * (0.4 + 0.6 * facing);
#ifdef GROUND
    vec4 own = own_ground(finish.x, spot.normal, baked_open_air.x);
    own_tint = own.rgb;
    natural = own.w;
    here.paint *= mix(vec3(1.0), ground_patches(spot.position), natural) / own.rgb;
#endif
    Shade shade = Shade(here.paint * mix(light, vec3(GLOW), here.glow), vec3(0.0),
                        coldness(here.lamps, magic));
    shade = through_air(shade, spot, here.outdoors, here.glow, around + magic, banks);
#ifdef RELIEF
    vec2 shine_slant = mat2(baked_path_slant.xy, baked_path_slant.zw) * shine_on_path / 127.0;
    vec3 shares = BRIGHTNESS * mat3(here.lamps, direct, here.diffused) + vec3(1e-6, 0.0, 0.0);
    slant = (baked_slant_flicker.xy * shares.x + shine_slant * shares.y) / dot(shares, vec3(1.0));
#endif
#endif
    places = vec4(rest_uv, spot.position.xz);
    layer = finish.x;
    lit = vec4(shade.lit, shade.drain);
    added = vec4(shade.added, natural);
    gl_Position = to_clip * vec4(spot.position, 1.0);
}
