// A surface's colour and relief at a pixel, with its texture's repeats broken up.

uniform sampler2DArray colours;
uniform sampler2DArray reliefs;
uniform sampler2D noise; // See noise_picture.h.
uniform int loose_layers[8]; // A bit for each: it has no courses or joints that must line up.

struct Grain {
    vec3 albedo;
    vec2 lean; // Along the texture's u and v.
    float height; // From 0 to 1, taking dark to be deep.
};

// A place on a texture, and how it changes from pixel to pixel, so that branches may sample it.
struct Footprint {
    vec2 uv;
    vec2 across;
    vec2 down;
};

const mat2 SECOND_LAYING = mat2(-0.69, 0.2, 0.2, 0.69);
const mat2 BROAD_LAYING = mat2(0.13, 0.03, -0.03, 0.13);

Footprint turned(Footprint print, mat2 turn) {
    return Footprint(turn * print.uv, turn * print.across, turn * print.down);
}

vec3 sampled(sampler2DArray array, Footprint print, float layer, float blur) {
    return textureGrad(array, vec3(print.uv, layer), print.across * blur, print.down * blur).rgb;
}

Grain plain_grain(Footprint print, float layer) {
    const float BROAD_MIP = 2.5;
    vec3 stored = sampled(colours, print, layer, 1.0);
    // The blurred relief rounds whole stones, where the sharp one only chips them.
    float mip = max(log2(length(print.across) * float(textureSize(reliefs, 0).x) + 1e-6), BROAD_MIP);
    vec2 lean = (sampled(reliefs, print, layer, 1.0).rg - 128.0 / 255.0) * 1.7 +
                (textureLod(reliefs, vec3(print.uv, layer), mip).rg - 128.0 / 255.0) * 3.2;
    float mean = textureLod(colours, vec3(print.uv, layer), MEAN_MIP).g;
    return Grain(albedo_of(stored), lean, saturated(0.5 + (stored.g - mean) * 3.0));
}

// What stands higher shows first, so that the two interlock rather than blur.
Grain interlocked(Grain first, Grain second, float share) {
    float part = smoothstep(0.3, 0.7, share + (second.height - first.height) * 1.6 * share * (1.0 - share));
    return Grain(mix(first.albedo, second.albedo, part), mix(first.lean, second.lean, part),
                 mix(first.height, second.height, part));
}

// `patchy` is noise from 0 to 1.
Grain grain_of(Footprint print, float layer, float patchy, float far) {
    Grain grain = plain_grain(print, layer);
    int index = int(layer + 0.5);
    if (((loose_layers[index >> 5] >> (index & 31)) & 1) != 0) {
        Grain second = plain_grain(turned(print, SECOND_LAYING), layer);
        second.lean = second.lean * SECOND_LAYING / length(SECOND_LAYING[0]);
        grain = interlocked(grain, second, smoothstep(0.38, 0.62, patchy));
        // From afar the same texture, much larger, gives crags and tussocks.
        Grain broad = plain_grain(turned(print, BROAD_LAYING), layer);
        float remote = smoothstep(8.0, 60.0, far);
        grain.albedo *= 1.0 + (broad.height - 0.5) * (0.15 + 0.6 * remote);
        grain.lean += broad.lean * remote;
    }
    return grain;
}

// The ways in which a texture's u and v grow, and the normal. It must not be called in a branch.
mat3 texture_axes(vec3 offset, Footprint print, vec3 normal) {
    vec3 across = dFdx(offset);
    vec3 for_across = cross(dFdy(offset), normal);
    vec3 for_down = cross(normal, across);
    float side = dot(across, for_across) < 0.0 ? -1.0 : 1.0;
    return mat3(direction_of(for_across * print.across.x + for_down * print.down.x) * side,
                direction_of(for_across * print.across.y + for_down * print.down.y) * side, normal);
}
