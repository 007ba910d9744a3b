#version 330 core
// From light to the screen: vignette, night, a stopped clock's frame of frost, a filmic curve and
// dither. Switches: BLOOM, and MOODS (without which there is no night and no frost).

uniform sampler2D source;
uniform sampler2D second_source; // The bloom.
uniform float exposure;
uniform float gloom;
uniform float chill;

in vec2 place;
out vec4 pixel;

const float BLOOM_STRENGTH = 0.26;
const vec3 FROST = vec3(0.012, 0.028, 0.06);
const float BRIGHTEST = 40.0;

void main() {
    float rim = dot(place, place) / 2.0;
    vec3 colour = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
#ifdef BLOOM
    colour += BLOOM_STRENGTH * texture(second_source, place * 0.5 + 0.5).rgb;
#endif
    colour *= exposure * (1.0 - 0.42 * rim);
    // A little more colour than the lights have, since the curve bleaches what is bright.
    float grey = dot(colour, vec3(0.3, 0.5, 0.2));
    colour = clamp(colour * 1.08 - grey * 0.08, 1e-6, BRIGHTEST);
#ifdef MOODS
    // At night the eye sees dim things in shades of blue. What a lamp lights keeps its colour.
    float dim = 1.0 - smoothstep(0.01, 0.09, colour.r);
    colour = mix(colour, max(grey, 0.0) * vec3(0.62, 0.98, 1.9), 0.55 * gloom * dim);
    // The world's own shaders drain its colour, so that flames and magic keep theirs.
    vec2 outward = place * place;
    outward *= outward;
    float frame = chill * dot(outward, outward);
    colour += FROST * frame * (exposure + 12.0 * grey);
#endif
    // Narkowicz's fit of the ACES curve, then close to sRGB's.
    colour = sqrt(colour * (2.51 * colour + 0.03) / (colour * (2.43 * colour + 0.59) + 0.14));
    colour *= 1.05 - 0.05 * colour;
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(colour + dither / 255.0, 1.0);
}
