// Mist with a finer shape than `mist_banks`, from the sampler `noise`.

// It is sampled at two depths, so that it hangs in the air and does not lie on the floor.
float mist_wisps(Spot spot, float outdoors) {
    vec2 nearer = mix(spot.position.xz + (spot.position.y - eye.y) * 2.0, eye.xz, 0.3);
    vec2 slide = seconds * vec2(0.011, 0.004);
    vec2 fine = vec2(textureLod(noise, spot.position.xz * 0.06 - slide, 0.0).b,
                     textureLod(noise, nearer * 0.09 + slide.yx, 0.0).a);
    float broad = textureLod(noise, nearer * 0.008 - slide * 0.4, 0.0).b;
    float thick = mix(fine.x + fine.y, 2.0 * broad, outdoors * saturated(spot.far / 25.0));
    return thick * thick;
}
