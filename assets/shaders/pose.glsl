// A mesh's vertex, and where its bones (with SKINNED) or the wind put it.

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 colour_and_sway;
layout(location = 4) in vec3 packed_finish;

// Layer, gloss, glow, sway.
vec4 finish() {
    return vec4(packed_finish * vec3(1.0, 1.0 / 255.0, 1.0 / 255.0), colour_and_sway.a);
}

#ifdef SKINNED
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
layout(std140) uniform Skin {
    mat4 bones[128];
};

Spot posed() {
    mat4 skin = bones[int(joints.x)] * weights.x + bones[int(joints.y)] * weights.y +
                bones[int(joints.z)] * weights.z + bones[int(joints.w)] * weights.w;
    return spot_at((skin * vec4(rest_position, 1.0)).xyz, direction_of(mat3(skin) * rest_normal));
}
#else
// Gusts travel downwind, and leaves flutter in them. It is at most about 1 long.
vec3 blown(vec3 position) {
    const vec2 DOWNWIND = vec2(0.95, 0.31);
    float along = dot(position.xz, DOWNWIND);
    float across = dot(position.xz, vec2(-DOWNWIND.y, DOWNWIND.x));
    vec4 swing = waves(vec4(along * 0.045 + across * 0.012, along * 0.11 - across * 0.05,
                            along * 0.37 + position.y * 0.21, across * 0.43 + position.y * 0.17) -
                       seconds * vec4(0.19, 0.37, 0.83, 0.71));
    float gust = 0.5 + 0.32 * swing.x + 0.18 * swing.y;
    vec2 push = DOWNWIND * (gust - 0.2) + swing.zw * (0.08 + 0.16 * gust);
    return vec3(push.x, -0.2 * gust * gust, push.y) * wind;
}

Spot posed() {
    return spot_at(rest_position + blown(rest_position) * finish().w, rest_normal);
}
#endif
