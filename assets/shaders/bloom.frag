#version 330 core
// One step of the glare round bright things. With no switch it halves a picture. BRIGHT first
// keeps only what is bright, and SPREAD doubles it instead.

uniform sampler2D source;

in vec2 place;
out vec4 pixel;

// Light begins to glare at the first, and glares no more beyond the second.
const float GLARE_FROM = 0.55;
const float MOST_GLARE = 14.0;

vec3 tap(vec2 texels) {
    vec2 at = place * 0.5 + 0.5 + texels / vec2(textureSize(source, 0));
    vec3 colour = textureLod(source, at, 0.0).rgb;
#ifdef BRIGHT
    float most = max(colour.r, max(colour.g, colour.b));
    // One pixel that is no number would spread over the whole picture.
    if (any(isnan(colour)) || !(most > GLARE_FROM && most < 6e4)) {
        return vec3(0.0);
    }
    float over = most - GLARE_FROM;
    colour = max(colour, 0.0) / most * min(over * over / (over + 1.0), MOST_GLARE);
#endif
    return colour;
}

vec3 corners(float reach) {
    return tap(vec2(reach, reach)) + tap(vec2(-reach, reach)) + tap(vec2(reach, -reach)) +
           tap(vec2(-reach, -reach));
}

vec3 sides(float reach) {
    return tap(vec2(reach, 0.0)) + tap(vec2(-reach, 0.0)) + tap(vec2(0.0, reach)) +
           tap(vec2(0.0, -reach));
}

void main() {
#ifdef SPREAD
    pixel = vec4((tap(vec2(0.0)) * 4.0 + sides(1.0) * 2.0 + corners(1.0)) / 16.0, 1.0);
#else
    pixel = vec4((tap(vec2(0.0)) * 4.0 + corners(1.0) * 4.0 + sides(2.0) * 2.0 + corners(2.0)) / 32.0,
                 1.0);
#endif
}
