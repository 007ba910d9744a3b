// Radiance: straight shafts, haloes and upright stars, all calm.
#include "render/looks/style.h"

namespace blobber::render::radiance {
namespace {

void mote(const Dab& dab, Vec3 at, Vec3 /*heading*/) {
    const float twinkle = 1.1F + 0.4F * std::sin(dab.age * 9 + dab.roll() * 6);
    dab.sprites.sign(Figure::Star, at, dab.size * 1.4F * twinkle * dab.swell(), 0.0F,
                     deepened(dab.hue) * 3.0F);
}

void sprout(const Dab& dab, Vec3 foot) {
    const float strength = std::sin(PI * dab.age);
    // A blob is brightest at its middle, which is put on the floor.
    dab.sprites.streak(raised(foot, -dab.size * 2.2F), raised(foot, dab.size * 2.2F),
                       dab.size * 0.17F, deepened(dab.hue) * 1.7F * strength);
    mote(dab.child(1, dab.size * 0.1F, dab.age), raised(foot, dab.size * (0.2F + dab.age)), UP);
}

void beam(const Dab& dab, Vec3 from, Vec3 to) {
    constexpr int LINKS = 6;
    const float width = dab.size * saturate(dab.left() * 1.6F);
    for (int link = 0; link < LINKS; ++link) {
        const float part = share(link + 1, LINKS);
        const Vec3 at = along_beam(from, to, static_cast<float>(link), LINKS);
        mote(dab.child(link, dab.size * (0.5F + part), dab.age),
             at + (dab.random(link) * 2.0F + UP * 3.0F * dab.age) * dab.size * part, UP);
    }
    dab.sprites.draw(Figure::Line, from, to, width * 0.6F, deepened(dab.hue) * 2.2F * dab.left());
}

void head(const Dab& dab, Vec3 at, Vec3 tail) {
    const Colour light = paled(dab.hue, 0.25F);
    dab.sprites.glow(at, dab.size * 4.0F, dab.hue * 0.5F);
    dab.sprites.streak(tail, at, dab.size * 0.5F, light * 2.0F);
    dab.sprites.sign(Figure::Hole, at, dab.size * 1.7F, 0.0F, dab.hue * 0.9F);
    dab.sprites.sign(Figure::Star, at, dab.size * 3.6F, 0.0F, light * 6.0F);
    dab.sprites.sign(Figure::Star, at, dab.size * 1.8F, PI / 4, light * 4.0F);
}

} // namespace

Style style() {
    return {.mote = mote,
            .sprout = sprout,
            .beam = beam,
            .head = head,
            .lift = 0.35F,
            .radiates = true,
            .ground_light = 0.2F};
}

} // namespace blobber::render::radiance
