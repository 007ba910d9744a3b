// What weapons do: slashes, critical hits and blocks.
#include "render/stage/show.h"

namespace blobber::render {
namespace {

constexpr Colour WHITE_HOT{1.0F, 0.72F, 0.35F};
constexpr float SPARK_GRAVITY = 7.0F;

} // namespace

void Show::spray(int first, int count, float speed, float radius, Colour colour,
                 float cover) const {
    for (int particle = first; particle < first + count; ++particle) {
        const Vec3 velocity = (random(particle) + UP * 0.45F) * speed;
        const auto after = [&](float age) {
            return raised(flourish.at + velocity * age * (1.0F - 0.5F * age),
                          -SPARK_GRAVITY * age * age / 2);
        };
        const float fade = saturate(left * 2 - roll(particle));
        sprites.streak(after(std::max(flourish.age - 0.035F, 0.0F)), after(flourish.age), radius,
                       colour * fade, cover * fade);
    }
}

/// A cross that flashes over the wound, with lines flying from it.
void show::critical(const Show& show) {
    constexpr int LINES = 12;
    const Flourish& hit = show.flourish;
    const float flash = saturate(1.0F - show.part * 1.8F);
    const Vec3 ray = direction_of(hit.at - show.sprites.eye());
    const Vec3 at = hit.at - ray * 0.25F;
    const auto across = [&](float radians) {
        const Vec2 way = on_circle(radians);
        return beside(ray) * way.x + glm::cross(ray, beside(ray)) * way.y;
    };
    for (const float radians : {0.7F, 2.3F}) {
        const Vec3 half = across(radians) * (0.25F + 0.3F * saturate(show.part * 6));
        show.sprites.draw(Figure::Shard, at - half, at + half, 0.035F * flash, WHITE_HOT * 6.0F);
    }
    for (int line = 0; line < LINES; ++line) {
        const Vec3 way = across(2 * PI * (share(line, LINES) + show.roll(line) * 0.05F));
        const float flown = 0.2F + 0.6F * (1.0F - show.left * show.left * show.left);
        show.sprites.streak(at + way * flown, at + way * (flown + 0.2F * flash), 0.016F,
                            WHITE_HOT * 6.0F * flash);
    }
    show.spray(30, 12, 4.2F, 0.013F, WHITE_HOT * 7.0F, 0.0F);
    show.stage.lights.push_back({at - ray * 0.4F, WHITE_HOT * 3.0F * flash, 4.0F});
}

/// A round shield of light, and the sparks that skid off it.
void show::block(const Show& show) {
    const Flourish& shield = show.flourish;
    const float flash = show.left * show.left * show.left;
    show.sprites.sign(Figure::Hole, shield.at, shield.size * (0.8F + 0.3F * show.part), 0.0F,
                      shield.colour * 1.6F * flash, 0.3F * flash);
    show.sprites.sign(Figure::Star, shield.at, shield.size * flash, 0.5F, WHITE_HOT * 6.0F);
    show.spray(0, 14, shield.size * 7, shield.size * 0.035F, WHITE_HOT * 7.0F, 0.0F);
}

/// An arc that is drawn across the target, and thins away from its tail.
void show::slash(const Show& show) {
    constexpr int LINKS = 20;
    const Flourish& blow = show.flourish;
    const Vec3 ray = direction_of(blow.at - show.stage.view.eye);
    const float hand = blow.side < 0.0F ? -1.0F : 1.0F;
    const Vec2 slope = on_circle(0.35F + 0.6F * chance(blow.seed));
    const Vec3 along = beside(ray) * slope.x * hand - glm::cross(ray, beside(ray)) * slope.y;
    const Vec3 bow = glm::cross(ray, along) * hand;
    const auto point = [&](int link) {
        const float place = share(link, LINKS) * 2 - 1;
        return blow.at + (along * place + bow * 0.3F * (0.4F - place * place)) * blow.size;
    };
    for (int link = 0; link < LINKS; ++link) {
        const float behind = show.part * 2.4F + 0.25F - share(link, LINKS);
        const float strength = behind > 0.0F ? saturate(1.0F - behind / 1.3F) : 0.0F;
        const float width =
            0.07F * blow.size * strength * std::sin(PI * share(link + 1, LINKS + 1));
        show.sprites.streak(point(link - 2), point(link + 2), width, blow.colour * 3.0F * strength);
        if (blow.look != Look::Plain && link % 2 == 0) {
            show.style.mote(show.dab(link, 0.03F, 1.0F - strength), point(link), along);
        }
    }
}

void show::dust(const Show& show) {
    for (int puff = 0; puff < 4; ++puff) {
        show.sprites.cloud(show.flourish.at + show.random(puff) * 0.2F * show.part,
                           0.08F + 0.22F * show.part, Colour{0.14F, 0.12F, 0.1F}, 0.4F * show.left);
    }
    show.spray(4, 7, 2.4F, 0.011F, WHITE_HOT * 4.0F, 0.0F);
}

} // namespace blobber::render
