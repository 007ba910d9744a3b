// Natural ground melts from one kind into the next. See ground_map.h.

uniform sampler2D ground_shares;
uniform vec2 map_scale; // From metres to the map.
uniform vec4 ground_kinds[5]; // A tint, and a layer.

// What a vertex is of.
struct Footing {
    // The tint that is in its colour already.
    vec3 tint;
    // Its own kind's, of the first four.
    vec4 shares;
    // The kind that has the rest: the fifth, or its own if it is no natural ground.
    vec4 rest;
    // How far it follows the map. Steep faces, and floors under a roof, do not.
    float natural;
};

Footing footing_of(float layer, vec3 normal, float sky) {
    vec4 shares = vec4(equal(vec4(ground_kinds[0].w, ground_kinds[1].w, ground_kinds[2].w,
                                  ground_kinds[3].w), vec4(layer)));
    if (shares == vec4(0.0) && layer != ground_kinds[4].w) {
        return Footing(vec3(1.0), shares, vec4(1.0, 1.0, 1.0, layer), 0.0);
    }
    vec4 own = mat4(ground_kinds[0], ground_kinds[1], ground_kinds[2], ground_kinds[3]) * shares;
    return Footing(shares == vec4(0.0) ? ground_kinds[4].rgb : own.rgb, shares, ground_kinds[4],
                   smoothstep(0.15, 0.4, normal.y) * min(sky * 20.0, 1.0));
}

vec4 shares_at(vec3 position, vec4 own, float natural) {
    return mix(own, textureLod(ground_shares, position.xz * map_scale, 0.0), natural);
}
