// The lights that move: the party's own, and those of shots and spells.

uniform float lantern; // How far the light that the party carries reaches, in metres.
uniform int light_count;
uniform vec4 light_places[8]; // The range is in w.
uniform vec3 light_colours[8];

const vec3 PARTY_LIGHT = vec3(0.19, 0.17, 0.15);
const vec3 LANTERN_LIGHT = vec3(0.85, 0.6, 0.36);
const float GLOW = 3.0;
// What is left of coals and windows when they are out.
const vec3 ASH = vec3(0.2, 0.23, 0.28);

vec3 party_light(float far) {
    return PARTY_LIGHT / (1.0 + 0.15 * far * far);
}

vec3 lantern_light(float far) {
    float within = max(1.0 - far * far / (lantern * lantern + 1e-4), 0.0);
    return LANTERN_LIGHT * min(lantern, 1.0) * within / (1.0 + 0.008 * far * far);
}

vec3 moving_light_from(int index, float far) {
    float fade = max(1.0 - far / light_places[index].w, 0.0);
    return light_colours[index] * fade / (1.5 + 0.8 * far * far);
}

vec3 moving_light(Spot spot) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < light_count; ++index) {
        vec3 line = light_places[index].xyz - spot.position;
        float far = length(line);
        sum += moving_light_from(index, far) * max(dot(spot.normal, line) + 0.2, 0.0) / (far + 0.2);
    }
    return sum;
}

// The highlight of a light from `way`. The greater `polish` is, the smaller and brighter.
float gleam(Spot spot, vec3 way, float polish) {
    vec3 between = direction_of(way + spot.view);
    float grazing = 1.0 - saturated(dot(between, spot.view));
    return pow(clamp(dot(spot.normal, between), 1e-4, 1.0), polish) * (1.0 + polish / 8.0) *
           saturated(dot(spot.normal, way)) * (1.0 + 4.0 * grazing * grazing * grazing);
}

vec3 moving_gleam(Spot spot, float polish) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < light_count; ++index) {
        vec3 line = light_places[index].xyz - spot.position;
        sum += moving_light_from(index, length(line)) * gleam(spot, direction_of(line), polish);
    }
    return sum;
}

// What is near to a flame or to magic keeps its colour when the clock stops.
float coldness(vec3 lamps, vec3 magic) {
    return (1.0 - 0.7 * smoothstep(0.35, 1.5, lamps.r - lamps.b)) /
           (1.0 + 4.0 * dot(magic, BRIGHTNESS));
}
