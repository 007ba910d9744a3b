// What water mirrors and what it lets through, found in the picture so far.

uniform sampler2D source; // The solid things.
uniform sampler2D second_source; // The same, with flames and magic.

const int MIRROR_STEPS = 26;
const int MIRROR_HALVINGS = 5;
const float MIRROR_STRIDE = 1.33;

// Its place in the picture, and its depth.
vec3 pictured(vec4 clip) {
    return vec3(clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5, clip.w);
}

vec4 mirrored_from(vec2 place) {
    vec2 margin = min(place, 1.0 - place);
    return vec4(textureLod(second_source, place, 0.0).rgb,
                saturated(margin.x * 30.0) * saturated(margin.y * 10.0));
}

// How sure it is, is in w.
vec4 mirrored(vec3 position, vec3 way) {
    vec4 start = to_clip * vec4(position, 1.0);
    vec4 stride = to_clip * vec4(way, 0.0);
    vec2 between = vec2(0.0, 0.15 + 0.01 * start.w);
    for (int count = 0; count < MIRROR_STEPS; ++count) {
        vec3 at = pictured(start + stride * between.y);
        if (at.z < 0.1 || at.xy != clamp(at.xy, 0.0, 1.0)) {
            return vec4(0.0);
        }
        float behind = at.z - depth_at(at.xy);
        if (behind > 0.0 && behind < (between.y - between.x) * 1.5 + 0.3) {
            for (int halving = 0; halving < MIRROR_HALVINGS; ++halving) {
                float middle = (between.x + between.y) / 2.0;
                at = pictured(start + stride * middle);
                between = at.z > depth_at(at.xy) ? vec2(between.x, middle) : vec2(middle, between.y);
            }
            return mirrored_from(pictured(start + stride * between.y).xy);
        }
        between = vec2(between.y, between.y * MIRROR_STRIDE + 0.05);
    }
    vec2 far_off = pictured(stride).xy;
    return depth_at(far_off) > start.w ? mirrored_from(far_off) : vec4(0.0);
}

// The bed, displaced by the waves, and the metres of water before it.
vec4 seen_through(Spot spot) {
    vec3 at = pictured(to_clip * vec4(spot.position, 1.0));
    float deep = max(depth_at(at.xy) - at.z, 0.0);
    vec2 bent = at.xy + spot.normal.xz * min(deep, 0.8) * 0.5 / (at.z + 1.0);
    // What stands before the water must not be drawn into it.
    vec2 place = depth_at(bent) > at.z ? bent : at.xy;
    return vec4(textureLod(source, place, 0.0).rgb,
                max(depth_at(place) - at.z, 0.0) * spot.far / max(at.z, 1e-3));
}
