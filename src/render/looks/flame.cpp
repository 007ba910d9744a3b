// Flame: tongues that lick upward, redden, and leave embers and smoke.
#include "render/looks/style.h"

namespace blobber::render::flame {
namespace {

constexpr Colour SMOKE{0.02F, 0.016F, 0.014F};

Colour heat(const Dab& dab) {
    const Colour body = deepened(dab.hue);
    return glm::mix(body, deepened(body), saturate(dab.age * 1.2F));
}

void mote(const Dab& dab, Vec3 at, Vec3 heading) {
    const float size = dab.size * (0.6F + std::sin(PI * dab.age) * 0.7F);
    const Vec3 lick = direction_of(UP * (0.5F + dab.age) - heading * 0.7F + dab.random() * 0.3F);
    if (dab.age > 0.55F && dab.roll() < 0.4F) {
        dab.sprites.cloud(raised(at, size * 2), size * 1.6F, SMOKE,
                          0.45F * std::sin(PI * (dab.age - 0.55F) / 0.45F));
    }
    dab.sprites.draw(Figure::Tongue, at, at + lick * size * 2.4F, size * 1.2F,
                     heat(dab) * 1.8F * dab.swell());
    dab.sprites.glow(at + (dab.random(1) + UP) * dab.size * 3.0F * dab.age, dab.size * 0.15F,
                     dab.hue * 9.0F * dab.swell());
}

void sprout(const Dab& dab, Vec3 foot) {
    const float height = dab.size * dab.swell();
    const Vec3 sway = at_height(on_circle(dab.time * 7 + dab.roll() * 20) * 0.1F, 1.0F);
    const Vec3 root = raised(foot, height * 0.16F);
    dab.sprites.draw(Figure::Tongue, root, root + sway * height * 0.75F, height * 0.34F,
                     deepened(dab.hue) * 1.5F);
    dab.sprites.draw(Figure::Tongue, root, root + sway * height * 0.3F, height * 0.2F,
                     dab.hue * 1.3F);
    mote(dab.child(1, dab.size * 0.08F, dab.age), foot + sway * dab.size * (0.4F + dab.age), -UP);
}

void beam(const Dab& dab, Vec3 from, Vec3 to) {
    constexpr int TONGUES = 26;
    const Vec3 heading = direction_of(to - from);
    for (int tongue = 0; tongue < TONGUES; ++tongue) {
        const float part = share(tongue, TONGUES);
        const Vec3 at = along_beam(from, to, static_cast<float>(tongue) + dab.age, TONGUES);
        mote(dab.child(tongue, dab.size * (0.5F + 1.6F * part), dab.age),
             raised(at, dab.age * dab.age * 0.4F * part) + dab.random(tongue) * dab.size * part,
             -heading);
    }
    dab.sprites.streak(from, to, dab.size, dab.hue * 4.0F * saturate(1.0F - dab.age * 3));
}

void head(const Dab& dab, Vec3 at, Vec3 tail) {
    const Colour body = deepened(dab.hue);
    const Vec3 back = direction_of(tail - at);
    dab.sprites.glow(at, dab.size * 4.5F, body * 0.7F);
    for (int tongue = 0; tongue < 6; ++tongue) {
        const Vec3 stray = scatter(dab.seed + tongue, static_cast<int>(dab.time * 30));
        dab.sprites.draw(Figure::Tongue, at, at + (back * 3.0F + UP + stray * 1.3F) * dab.size,
                         dab.size * 0.9F, body * 1.3F);
    }
    dab.sprites.glow(at, dab.size * 1.5F, paled(dab.hue, 0.25F) * 7.0F);
}

} // namespace

Style style() {
    return {.mote = mote,
            .sprout = sprout,
            .beam = beam,
            .head = head,
            .lift = 0.7F,
            .ground_light = 0.16F,
            .ground_cover = 0.75F};
}

} // namespace blobber::render::flame
