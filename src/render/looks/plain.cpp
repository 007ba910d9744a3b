// Force with no magic in it: lines of speed, sparks and dust.
#include "render/looks/style.h"

namespace blobber::render::plain {
namespace {

void mote(const Dab& dab, Vec3 at, Vec3 heading) {
    dab.sprites.streak(at - heading * dab.size * 3.0F, at, dab.size * 0.16F,
                       dab.hue * 4.0F * dab.swell());
}

void sprout(const Dab& dab, Vec3 foot) {
    const float risen = dab.size * (1.0F - dab.left() * dab.left());
    dab.sprites.cloud(raised(foot, 0.1F + risen * 0.3F), dab.size * (0.15F + 0.25F * dab.age),
                      FLOOR_DUST, 0.5F * dab.swell());
    const Vec3 way = direction_of(UP + dab.random() * 0.5F);
    mote(dab.child(1, dab.size * 0.14F, dab.age), foot + way * risen, way);
}

void beam(const Dab& dab, Vec3 from, Vec3 to) {
    for (int line = 0; line < 3; ++line) {
        const Vec3 aside = dab.random(line) * dab.size;
        dab.sprites.draw(Figure::Line, glm::mix(from, to, dab.age * dab.roll(line)) + aside,
                         to + aside * 0.3F, dab.size * 0.12F, dab.hue * dab.left());
    }
}

void head(const Dab& dab, Vec3 at, Vec3 tail) {
    const Colour body = deepened(dab.hue);
    dab.sprites.glow(at, dab.size * 4.5F, body * 0.7F);
    dab.sprites.glow(at, dab.size * 1.9F, body * 9.0F + 2.0F * brightness(body));
    dab.sprites.streak(tail, at, dab.size * 0.9F, body * 2.0F);
}

} // namespace

Style style() {
    return {.mote = mote,
            .sprout = sprout,
            .beam = beam,
            .head = head,
            .lift = -0.15F,
            .ground_cover = 0.35F};
}

} // namespace blobber::render::plain
