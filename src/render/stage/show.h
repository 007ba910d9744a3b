// A Flourish being drawn, and the function that draws each kind.
#pragma once

#include "render/stage/stage.h"

namespace blobber::render {

struct Show {
    Stage& stage;
    const Flourish& flourish;
    Sprites& sprites = stage.sprites;
    const Style& style = style_of(flourish.look);
    /// The parts of its life that have passed, and that are left.
    float part = flourish.age / flourish.life();
    float left = 1.0F - part;

    [[nodiscard]] Vec3 random(int particle) const { return scatter(flourish.seed, particle); }
    [[nodiscard]] float roll(int particle) const { return chance(flourish.seed, particle); }
    [[nodiscard]] Dab dab(int particle, float size, float age) const {
        return Dab{sprites, flourish.colour, size, age, flourish.seed, flourish.age}.child(
            particle, size, saturate(age));
    }
    /// Particles thrown out from the middle, which fall.
    void spray(int first, int count, float speed, float radius, Colour colour, float cover) const;
    void light(Vec3 at, float strength, float range) const {
        stage.lights.push_back({at, flourish.colour * strength * left * left, range});
    }
};

namespace show {

// In wounds.cpp.
void sparks(const Show& show);
void fall(const Show& show);

// In blows.cpp.
void critical(const Show& show);
void block(const Show& show);
void slash(const Show& show);
void dust(const Show& show);

// In spells.cpp.
void impact(const Show& show);
void burst(const Show& show);
void cone(const Show& show);
void ray(const Show& show);
void blessing(const Show& show);

// In turning_points.cpp.
void ambush(const Show& show);
void crash(const Show& show);
void phase(const Show& show);
void alarm(const Show& show);
void fright(const Show& show);
void study(const Show& show);
void shatter(const Show& show);

} // namespace show

} // namespace blobber::render
