#version 330 core
// From light to the screen: vignette, the chill of a stopped clock, a filmic curve and dither.

uniform sampler2D light;
uniform float exposure;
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
    // Flames and spells keep their colour.
    float cold = chill * (0.2 + 0.45 * rim) / (1.0 + 2.0 * grey);
    colour = mix(colour, grey * vec3(0.55, 1.0, 1.35), cold);
    // Narkowicz's fit of the ACES curve, then close to sRGB's.
    colour = min(colour * (2.51 * colour + 0.03) / (colour * (2.43 * colour + 0.59) + 0.14), 1.0);
    vec3 root = sqrt(colour);
    colour = mix(root, sqrt(root), 0.05);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(colour + dither / 255.0, 1.0);
}
