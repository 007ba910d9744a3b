// The rings that rain makes on water.

// How the surface leans. One drop falls in each square, again and again.
vec2 rings_of_grid(vec2 place) {
    vec2 square = floor(place);
    vec2 rolls = fract(square * vec2(0.1031, 0.1973) + square.yx * vec2(0.3719, 0.2371));
    rolls = fract(rolls * (rolls.yx * 23.0 + 17.0));
    float age = fract(seconds * 1.3 + rolls.x * 7.0 + rolls.y * 3.0);
    vec2 line = place - square - 0.35 - 0.3 * rolls;
    float far = length(line) + 1e-4;
    float from_crest = clamp((far - age * 0.3) * 16.0, -1.0, 1.0);
    return line / far * from_crest * (1.0 - abs(from_crest)) * 4.0 * (1.0 - age);
}

vec2 rain_rings(vec2 place, float far) {
    return (rings_of_grid(place * 1.7) + rings_of_grid(place * 2.3 + 0.4)) *
           saturated(1.5 - far / 10.0);
}
