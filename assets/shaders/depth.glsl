// Reads back where the solid things of this frame are.

uniform sampler2D depths;
uniform vec2 depth_range; // The View's nearest and farthest.

// In metres along the line of sight. `place` runs from 0 to 1 over the picture.
float depth_at(vec2 place) {
    float stored = textureLod(depths, place, 0.0).r;
    return depth_range.x * depth_range.y / mix(depth_range.y, depth_range.x, stored);
}

// From 0 to 1, and unlike its neighbours'. A square of 4 x 4 pixels holds each value once.
float pixel_roll() {
    ivec2 at = ivec2(gl_FragCoord.xy) & 3;
    int mixed = at.x ^ at.y;
    return (float((mixed & 1) * 8 + (at.y & 1) * 4 + (mixed & 2) + (at.y >> 1)) + 0.5) / 16.0;
}
