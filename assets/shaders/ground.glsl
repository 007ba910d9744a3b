// Natural ground melts from one kind into the next. See ground_map.h.

uniform sampler2D ground_shares;
uniform vec2 map_scale; // From metres to the map.
uniform vec4 ground_kinds[5]; // A tint, and a layer.

// The tint that is in a vertex's colour already, and how far that vertex is of natural ground.
vec4 own_ground(float layer, vec3 normal, float sky) {
    vec4 own = vec4(1.0, 1.0, 1.0, 0.0);
    for (int kind = 0; kind < 5; ++kind) {
        own = ground_kinds[kind].w == layer ? vec4(ground_kinds[kind].rgb, 1.0) : own;
    }
    return vec4(own.rgb, own.w * smoothstep(0.15, 0.4, normal.y) * min(sky * 20.0, 1.0));
}

// Broad patches, lusher and drier, which hide a texture's repeats.
vec3 ground_patches(vec3 position) {
    vec4 swell = waves(position.x * vec4(0.013, -0.021, 0.047, 0.031) +
                       position.z * vec4(0.019, 0.011, -0.029, 0.059));
    float dry = swell.x * swell.y + 0.6 * swell.z * swell.w;
    return 1.0 + dry * vec3(0.2, 0.09, 0.02);
}

// The kind with the greatest share, after `ragged` is added to the first four.
vec4 ground_at(vec4 shares, vec4 ragged) {
    float most = 1.0 - dot(shares, vec4(1.0));
    vec4 found = ground_kinds[4];
    shares += ragged;
    for (int kind = 0; kind < 4; ++kind) {
        found = shares[kind] > most ? ground_kinds[kind] : found;
        most = max(most, shares[kind]);
    }
    return found;
}
