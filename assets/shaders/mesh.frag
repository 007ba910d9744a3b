#version 330 core
// Texture times light. Switches: RELIEF (what leans toward the light is brighter) and LIQUID.

uniform sampler2DArray colours;
uniform sampler2DArray reliefs;
uniform float seconds;

in vec2 uv;
flat in float layer;
centroid in vec3 lit;
centroid in vec3 added;
#if defined(RELIEF) || defined(LIQUID)
centroid in vec2 slant;
#endif
#ifdef LIQUID
in vec3 to_eye;
in vec3 mirrored;
#endif

out vec4 pixel;

const float RELIEF_DEPTH = 1.9;

vec3 albedo(vec2 place) {
    vec3 stored = texture(colours, vec3(place, layer)).rgb;
    // Gentler than sRGB's curve: it quiets mortar, and keeps wood and earth out of the black.
    stored = mix(stored, vec3(0.42), 0.04);
    return stored * stored * (1.08 - 0.35 * stored);
}

#ifdef LIQUID
vec2 ripples(vec2 place) {
    vec4 phases = vec4(dot(place, vec2(17.0, 6.0)), dot(place, vec2(-9.0, 21.0)),
                       dot(place, vec2(37.0, -29.0)), dot(place, vec2(23.0, 47.0)));
    vec4 waves = sin(phases + 1.3 * sin(phases.yxwz * 0.43) + seconds * vec4(1.3, 1.7, 2.3, 2.9));
    return vec2(waves.x + 0.6 * waves.z, waves.y + 0.6 * waves.w);
}
#endif

void main() {
#ifdef LIQUID
    vec2 lean = ripples(uv);
    vec3 normal = normalize(vec3(lean.x, 14.0, lean.y));
    vec3 view = normalize(to_eye);
    float grazing = pow(1.0 - clamp(dot(normal, view), 0.0, 1.0), 3.0);
    vec3 to_light = normalize(vec3(slant.x, 0.4, slant.y));
    float glint = pow(max(dot(normal, normalize(to_light + view)), 0.0), 120.0);
    float cover = 0.62 + 0.38 * grazing;
    vec3 body = albedo(uv + lean * 0.007 + seconds * vec2(0.012, 0.007)) * lit * 1.5;
    pixel = vec4((body + added) * cover + mirrored * (0.22 * grazing + 0.9 * glint), cover);
#else
    vec3 light = lit;
#ifdef RELIEF
    vec2 lean = texture(reliefs, vec3(uv, layer)).rg - 128.0 / 255.0;
    light *= max(1.0 + RELIEF_DEPTH * dot(lean, slant), 0.15);
#endif
    pixel = vec4(albedo(uv) * light + added, 1.0);
#endif
}
