#version 330 core
// Each Figure gives, for a place in its quad, how much light it adds and how much it covers.
// Switch: BLOB, which knows no other. In software every pixel pays for every Figure.

in vec2 place;
flat in int figure;
flat in float phase;
flat in vec4 tint;
out vec4 pixel;

// Light peaks sharply in a blob's middle; what covers is broad.
vec2 blob(float inside) {
    return vec2(tint.a > 0.0 ? smoothstep(0.0, 0.75, inside) : inside * inside * inside);
}

// Like a sine, of period 1, and much cheaper in software.
float wave(float at) {
    float part = fract(at) * 2.0 - 1.0;
    return 4.0 * part * (1.0 - abs(part));
}

vec2 tongue() {
    float along = place.y * 0.5 + 0.5;
    float width = 2.9 * sqrt(max(along, 0.0)) * (1.0 - along) * (1.0 - 0.4 * along);
    float aside = place.x - 0.36 * along * wave(along * 1.3 - phase);
    float ragged = 0.8 + 0.35 * along * wave(aside * 1.7 + along * 1.5 + phase * 2.0);
    float inside = clamp((width * ragged - abs(aside)) * 1.7, 0.0, 1.0) * min(along * 3.5, 1.0);
    return vec2(inside * (0.3 + 0.7 * inside), min(inside * 2.5, 1.0));
}

vec2 shard(vec2 folded) {
    float inside = 1.0 - folded.x - folded.y;
    float facet = (place.x > 0.0 ? 0.3 : 0.9) * (0.75 + 0.45 * place.y);
    float edges = max(1.0 - inside * 7.0, 0.0) + max(1.0 - folded.x * 9.0, 0.0);
    return vec2(facet + 0.6 * edges, 1.0) * clamp(inside * 16.0, 0.0, 1.0);
}

vec2 line(vec2 folded) {
    float inside = max(1.0 - folded.x, 0.0);
    return vec2(inside * inside * (0.35 + 0.65 * inside * inside), min(inside * 3.5, 1.0));
}

vec2 star(vec2 folded, float inside) {
    float points = max(1.0 - sqrt(folded.x) - sqrt(folded.y), 0.0);
    return vec2(points * 1.2 + 0.12 * inside * inside * inside * inside, 0.0);
}

vec2 hole(float inside) {
    float rim = max(1.0 - abs(inside - 0.22) * 4.6, 0.0);
    return vec2(rim * rim * rim, clamp(inside * 6.0 - 0.7, 0.0, 1.0));
}

vec2 flake(vec2 folded, float inside) {
    // Along and across the nearest arm.
    vec2 slanted = vec2(dot(folded, vec2(0.866, 0.5)), abs(dot(folded, vec2(0.5, -0.866))));
    vec2 arm = slanted.y < folded.x ? slanted : folded.yx;
    float barb = abs(arm.x - 0.48 - arm.y * 0.7) + max(arm.y - 0.2, 0.0);
    return vec2(clamp(1.2 - min(arm.y, barb) * 12.0, 0.0, 1.0) * min(inside * 5.0, 1.0), 0.0);
}

// `pixel_size` is how much of each of `place`'s lengths one pixel spans.
vec2 ground(vec2 pixel_size) {
    float within = clamp(place.x / pixel_size.x + 0.5, 0.0, 1.0);
    float edge = 1.0 - smoothstep(0.6, 1.0, place.x / clamp(1.8 * pixel_size.x, 0.09, 0.3));
    float filled = clamp(place.y / pixel_size.y + 0.5, 0.0, 1.0);
    float front = filled * max(1.0 - place.y / 0.5, 0.0);
    return within * mix(vec2(0.08, 0.45) + vec2(0.17, 0.2) * filled + vec2(0.4, 0.1) * front * front,
                        vec2(1.3, 0.9), edge);
}

vec2 fence() {
    float left = 1.0 - place.y;
    float rail = max(1.0 - abs(place.y - 0.94) * 18.0, 0.0);
    return vec2(0.45, 0.3) * (left * left + 0.12 + 0.9 * rail);
}

// `sharpness` is how quickly it thickens inside its edge.
vec2 splat(float inside, float sharpness) {
    vec2 at = place + phase * vec2(7.0, 11.0);
    float lobes = wave(at.x * 0.9 + at.y * 0.4) + wave(at.y * 1.15 - at.x * 0.55);
    float specks = wave(at.x * 2.3 + lobes * 0.2) * wave(at.y * 2.7 - lobes * 0.25);
    float depth = inside * 1.35 - 0.5 + 0.1 * lobes + 0.42 * specks * abs(specks) * (1.0 - inside);
    float cover = clamp(depth * sharpness + 0.4, 0.0, 1.0) * min(inside * sharpness * 1.5, 1.0);
    return vec2(1.0 - 0.45 * clamp(depth, 0.0, 1.0), 1.0) * cover;
}

void main() {
    float inside = max(1.0 - length(place), 0.0);
#ifdef BLOB
    vec2 shape = blob(inside);
#else
    vec2 pixel_size = fwidth(place) + 1e-4;
    vec2 folded = abs(place);
    vec2 shape = figure == 0   ? blob(inside)
                 : figure == 1 ? tongue()
                 : figure == 2 ? shard(folded)
                 : figure == 3 ? line(folded)
                 : figure == 4 ? star(folded, inside)
                 : figure == 5 ? hole(inside)
                 : figure == 6 ? flake(folded, inside)
                 : figure == 7 ? ground(pixel_size)
                 : figure == 8 ? fence()
                               : splat(inside, figure == 9 ? 16.0 : 1.7);
#endif
    pixel = tint * shape.xxxy;
}
