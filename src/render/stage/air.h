// Particles that fill the air. They have no state: each is placed by its number and the time.
#pragma once

#include "render/stage/stage.h"

namespace blobber::render {

struct Speck {
    Vec3 at{};
    /// From 1 near the eye, to 0 where it leaves its box.
    float fade{};
};

/// One of a swarm that fills a `box`, which repeats through the world: the copy round the eye.
[[nodiscard]] inline Speck speck_of(const Stage& stage, int number, Vec3 box, Vec3 drift) {
    const Vec3 place = glm::fract((scatter(number, 1) * box + drift - stage.view.eye) / box) - 0.5F;
    return {stage.view.eye + place * box, saturate(2.0F - 4.0F * glm::length(place))};
}

/// The floor under a point of the open air, or the liquid over that floor.
[[nodiscard]] Vec3 surface_under(const Stage& stage, const Span& span, Vec3 point);

/// A drop that has landed, at the part `age` of its splash.
void add_splash(Stage& stage, Vec3 at, float age, Colour light);
void add_rain(Stage& stage);

} // namespace blobber::render
