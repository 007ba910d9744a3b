#version 330 core
// From light to the screen: vignette, night, the chill of a stopped clock, a filmic curve, dither.

uniform sampler2D light;
uniform float exposure;
uniform float gloom;
uniform float chill;

in vec2 place;
out vec4 pixel;

void main() {
    float rim = dot(place, place) / 2.0;
    vec3 colour = max(texelFetch(light, ivec2(gl_FragCoord.xy), 0).rgb, 0.0);
    colour *= exposure * (1.0 - 0.42 * rim);
    // A little more colour than the lights have, since the curve bleaches what is bright.
    float grey = dot(colour, vec3(0.3, 0.5, 0.2));
    colour = max(mix(vec3(grey), colour, 1.08), 0.0);
    // At night the eye sees dim things in shades of blue. What a lamp lights keeps its colour.
    float dim = 1.0 - smoothstep(0.01, 0.09, colour.r);
    colour = mix(colour, grey * vec3(0.62, 0.98, 1.9), 0.55 * gloom * dim);
    // Only shadows and the picture's edges cool. A tint, since a blend would turn firelight grey.
    float shadow = 1.0 - smoothstep(0.005, 0.07, grey);
    float edge = smoothstep(0.25, 0.9, rim) * (1.0 - smoothstep(0.1, 0.5, grey));
    colour *= mix(vec3(1.0), vec3(0.55, 0.98, 1.45), chill * min(0.45 * shadow + 0.7 * edge, 1.0));
    // Narkowicz's fit of the ACES curve, then close to sRGB's.
    colour = min(colour * (2.51 * colour + 0.03) / (colour * (2.43 * colour + 0.59) + 0.14), 1.0);
    vec3 root = sqrt(colour);
    colour = mix(root, sqrt(root), 0.05);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(colour + dither / 255.0, 1.0);
}
