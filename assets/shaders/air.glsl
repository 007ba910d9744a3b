// What lies between a surface and the eye: fog, mist, and the chill of a stopped clock.

uniform vec3 fog_colour;
uniform float fog_distance;
uniform vec3 outdoor_fog;
uniform vec3 to_sun;
uniform vec3 sun_glow;
uniform vec2 mist; // Indoors and out.
uniform float chill;

// What glows shows through fog, as though it were this much as thick.
const float GLOW_FOG = 0.05;
// Indoors and out: the metres over which mist thins upward, what a metre of it hides at its
// thickest, and the most that it ever hides.
const vec2 MIST_HEIGHT = vec2(0.5, 3.0);
const vec2 MIST_DENSITY = vec2(0.42, 0.04);
const vec2 MOST_MIST = vec2(0.6, 0.8);
// Mist is thickest from the party's feet down.
const float EYE_OVER_MIST = 1.6;
const float MOST_DRAIN = 0.72;
const vec3 CHILL_CREST = vec3(0.16, 0.3, 0.55);

// The sky low down, into which far things fade.
vec3 horizon(vec3 way) {
    float sunward = 0.5 + 0.5 * dot(way, to_sun);
    sunward *= sunward;
    return outdoor_fog + sun_glow * 0.6 * sunward * sunward;
}

// How thick the drifting mist is there, from 0 to 2.
float mist_banks(vec3 position) {
    vec4 swell = waves(position.x * vec4(0.071, -0.043, 0.13, 0.05) +
                       position.z * vec4(0.037, 0.089, -0.06, 0.17) -
                       seconds * vec4(0.031, 0.017, 0.043, -0.023));
    return 1.0 + dot(swell, vec4(0.3, 0.3, 0.2, 0.2));
}

float mist_before(Spot spot, float outdoors, float banks) {
    float height = mix(MIST_HEIGHT.x, MIST_HEIGHT.y, outdoors);
    float rise = max(spot.position.y - eye.y, -EYE_OVER_MIST) / height;
    rise = abs(rise) < 0.01 ? 0.01 : rise;
    vec2 at_eye = mist * MIST_DENSITY * exp(-EYE_OVER_MIST / MIST_HEIGHT);
    float depth = mix(at_eye.x, at_eye.y, outdoors) * (1.0 - exp(-rise)) / rise * banks * spot.far;
    return depth / (1.0 + depth * mix(1.0 / MOST_MIST.x, 1.0 / MOST_MIST.y, outdoors));
}

// It spreads outward from the party.
float chill_at(float far) {
    return saturated((chill * 1.25 - far / (far + 7.0)) * 4.0);
}

// `shade.drain` comes in as the part that the chill may take. `around` lights the mist.
Shade through_air(Shade shade, Spot spot, float outdoors, float glow, vec3 around, float banks) {
    float chilled = chill_at(spot.far);
    shade.lit += CHILL_CREST * 4.0 * chilled * (1.0 - chilled);
    shade.drain *= chilled * MOST_DRAIN * (1.0 - glow);

    vec3 sky = horizon(-spot.view);
    float misted = mist_before(spot, outdoors, banks) * (1.0 - 0.7 * glow);
    vec3 mist_colour = mix(ambient * 0.4 + around * 0.15, sky * 1.1 + around * 0.07, outdoors);
    float fogs = spot.far / fog_distance;
    float clear = exp(-fogs * fogs * mix(1.0, GLOW_FOG, glow));
    shade.lit *= clear * (1.0 - misted);
    shade.added = mix(mix(fog_colour, sky, max(outdoors, eye_outdoors)),
                      mix(shade.added, mist_colour, misted), clear);
    return shade;
}
