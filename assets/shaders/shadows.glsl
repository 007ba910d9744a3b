// The shadow maps: see shadow_boxes.h. Each matrix leads to a box from 0 to 1.

uniform sampler2DArrayShadow sun_shadows;
uniform int cascade_count;
uniform mat4 to_cascade[3];
uniform vec3 cascade_texels; // In metres.

uniform sampler2DArrayShadow lamp_shadows;
uniform int figure_count;
uniform mat4 to_figure[8];
uniform vec4 figure_lights[8]; // The way to the light, and how dark the shadow is.

const int SHADOW_TAPS = 12;
// The radius of a shadow's soft edge: so many texels, and at least so many metres.
const float PENUMBRA_TEXELS = 1.7;
const float LEAST_PENUMBRA = 0.035;
const float FIGURE_PENUMBRA = 0.035;

// Points that spread evenly over a disc of radius 1.
vec2 sunflower(int index, int count, float turn) {
    float angle = float(index) * 2.39996 + turn;
    return vec2(cos(angle), sin(angle)) * sqrt((float(index) + 0.5) / float(count));
}

// It gives its own gradients, so it may be called in a branch.
float unshadowed(sampler2DArrayShadow maps, int map, vec3 place) {
    return textureGrad(maps, vec4(place.xy, float(map), place.z), vec2(0.0), vec2(0.0));
}

float softly_unshadowed(sampler2DArrayShadow maps, int map, vec3 place, float radius) {
    float sum = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; ++tap) {
        sum += unshadowed(maps, map, place + vec3(sunflower(tap, SHADOW_TAPS, 0.0) * radius, 0.0));
    }
    return sum / float(SHADOW_TAPS);
}

// 1 well inside a box, and 0 from just short of its sides.
float well_inside(vec3 place) {
    vec3 from_middle = abs(place * 2.0 - 1.0);
    return saturated((0.98 - max(from_middle.x, max(from_middle.y, from_middle.z))) * 7.0);
}

// Each cascade fades into the next, and the last into `baked`.
float sees_shine(vec3 position, vec3 normal, float baked) {
    float seen = 0.0;
    float left = 1.0;
    for (int cascade = 0; cascade < cascade_count && left > 0.0; ++cascade) {
        float texel = cascade_texels[cascade];
        float radius = max(texel * PENUMBRA_TEXELS, LEAST_PENUMBRA);
        // Lifted clear of the surface by the width of the filter, or it would shadow itself.
        vec3 lifted = position + normal * (radius + texel * 1.2);
        vec3 place = (to_cascade[cascade] * vec4(lifted, 1.0)).xyz;
        float share = left * well_inside(place);
        if (share > 0.0) {
            float reach = radius / texel / float(textureSize(sun_shadows, 0).x);
            seen += share * softly_unshadowed(sun_shadows, cascade, place, reach);
            left -= share;
        }
    }
    return seen + left * baked;
}

// What creatures leave of the lamps' light. A shadow blurs and fades away from its caster.
float sees_lamps(vec3 position, vec3 normal) {
    float seen = 1.0;
    for (int figure = 0; figure < figure_count; ++figure) {
        vec3 place = (to_figure[figure] * vec4(position, 1.0)).xyz;
        float darkness = well_inside(place) * figure_lights[figure].w *
                         (1.0 - smoothstep(0.35, 0.95, place.z)) *
                         saturated(dot(normal, figure_lights[figure].xyz) * 5.0);
        if (darkness > 0.0) {
            float radius = FIGURE_PENUMBRA * place.z;
            seen *= mix(1.0, softly_unshadowed(lamp_shadows, figure, place, radius), darkness);
        }
    }
    return seen;
}
