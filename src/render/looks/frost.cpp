// Frost: hard crystals that do not waver, and flakes that fall.
#include "render/art/mesh.h"
#include "render/looks/style.h"

namespace blobber::render::frost {
namespace {

/// Ice is solid: it hides what is behind it, and shrinks away instead of fading.
void crystal(const Dab& dab, Vec3 from, Vec3 to, float radius) {
    dab.sprites.draw(Figure::Shard, from, to, radius,
                     deepened(dab.hue) * (0.7F + 0.8F * dab.roll(3)), 0.75F);
}

void mote(const Dab& dab, Vec3 at, Vec3 heading) {
    const float size = dab.size * dab.swell();
    if (dab.roll() < 0.5F) {
        dab.sprites.sign(Figure::Flake, at, size * 0.75F, dab.roll(1) * 6 + dab.age * 2,
                         paled(dab.hue, 0.15F) * 1.7F);
    } else {
        const Vec3 axis = direction_of(heading + dab.random() * dab.age * 1.5F) * size;
        crystal(dab, at - axis, at + axis, size * 0.42F);
    }
}

/// The lower half of each crystal is under the floor.
void sprout(const Dab& dab, Vec3 foot) {
    for (int spike = 0; spike < 3; ++spike) {
        const Vec3 lean = at_height(flat(dab.random(spike)) * (spike == 0 ? 0.2F : 0.8F), 1.0F);
        const float height = dab.size * dab.swell() * (spike == 0 ? 0.8F : 0.42F);
        crystal(dab.child(spike, height, dab.age), foot - lean * height * 0.5F,
                foot + lean * height, height * 0.17F);
    }
}

void beam(const Dab& dab, Vec3 from, Vec3 to) {
    constexpr int LINKS = 16;
    for (int link = 0; link < LINKS; ++link) {
        const float part = share(link, LINKS);
        const Vec3 at = along_beam(from, to, static_cast<float>(link), LINKS);
        const Vec3 next = along_beam(from, to, static_cast<float>(link + 1), LINKS);
        const float size = dab.size * (0.4F + part);
        crystal(dab.child(link, size, dab.age), at, next, size * saturate(1.4F - dab.age * 2));
        mote(dab.child(link, size * 1.2F, dab.age),
             at + (dab.random(link) * 3.0F - UP * 3.0F * dab.age) * size * (0.3F + dab.age), -UP);
    }
}

void head(const Dab& dab, Vec3 at, Vec3 tail) {
    const Vec3 back = direction_of(tail - at);
    dab.sprites.glow(at, dab.size * 4.0F, deepened(dab.hue) * 0.6F);
    for (int barb = 0; barb < 6; ++barb) {
        const Vec2 around = on_circle(2 * PI * share(barb, 6) + dab.time * 5);
        const Vec3 out = beside(back) * around.x + glm::cross(back, beside(back)) * around.y;
        crystal(dab.child(barb, dab.size, 0.0F), at + out * dab.size * 0.3F,
                at + (back * 2.0F + out * 1.7F) * dab.size, dab.size * 0.3F);
    }
    crystal(dab, at + back * dab.size * 2.0F, at - back * dab.size * 2.5F, dab.size * 0.65F);
    dab.sprites.glow(at, dab.size, paled(dab.hue, 0.6F) * 3.0F);
}

} // namespace

Style style() {
    return {.mote = mote,
            .sprout = sprout,
            .beam = beam,
            .head = head,
            .lift = -0.6F,
            .ground_light = 0.2F,
            .ground_cover = 0.55F};
}

} // namespace blobber::render::frost
