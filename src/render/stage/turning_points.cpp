// What marks the turns of a fight: an ambush, a crash, a new phase, an alarm, a broken spell.
#include "render/stage/show.h"

namespace blobber::render {
namespace {

constexpr Colour CHIPS{0.1F, 0.085F, 0.07F};

/// Quickly at first, from 0 to 1.
float spread_of(const Show& show) {
    return 1.0F - show.left * show.left * show.left;
}

/// The unit vector at an angle round the line of sight to a Flourish; at zero it is to the side.
Vec3 across_sight(const Show& show, float radians) {
    const Vec3 ray = direction_of(show.flourish.at - show.sprites.eye());
    const Vec2 way = on_circle(radians);
    return beside(ray) * way.x + glm::cross(ray, beside(ray)) * way.y;
}

void billow(const Show& show, int count, float rise) {
    const float size = show.flourish.size;
    for (int cloud = 0; cloud < count; ++cloud) {
        const Vec3 way = at_height(sunflower(cloud) * (0.3F + 0.5F * show.roll(cloud)),
                                   rise * show.roll(cloud + count));
        show.sprites.cloud(show.flourish.at + way * size * spread_of(show),
                           size * (0.12F + 0.2F * spread_of(show)), FLOOR_DUST * 1.8F,
                           0.75F * show.left * show.left);
    }
}

} // namespace

void show::ambush(const Show& show) {
    billow(show, 16, 0.8F);
    show.spray(40, 26, 4.5F, 0.035F, CHIPS, 1.0F);
}

/// Dust and chips, and stars that reel round whoever hit the wall.
void show::crash(const Show& show) {
    constexpr int STARS = 5;
    const Flourish& wall = show.flourish;
    billow(show, 10, 0.3F);
    show.spray(40, 22, 4.0F, 0.04F, CHIPS, 1.0F);
    show.sprites.glow(wall.at, 0.6F, wall.colour * 4.0F * saturate(1.0F - show.part * 7));
    for (int star = 0; star < STARS; ++star) {
        const Vec2 around = on_circle(wall.age * 5 + 2 * PI * share(star, STARS));
        show.sprites.sign(Figure::Star, wall.to + at_height(around * 0.45F, 0.0F), 0.2F, wall.age,
                          wall.colour * 6.0F * saturate(show.left * 3));
    }
}

/// Rings run out over the floor, and a crown of light stands up round the body.
void show::phase(const Show& show) {
    constexpr int RAYS = 22;
    const Flourish& boss = show.flourish;
    const Colour light = deepened(boss.colour) * 4.0F;
    for (const float lag : {0.0F, 0.15F, 0.3F}) {
        const float run = saturate((show.part - lag) / 0.7F);
        show.sprites.ring(raised(boss.at, 0.08F), 0.5F + run * 7, 0.3F,
                          light * saturate(run * 10) * (1.0F - run));
    }
    for (int ray = 0; ray < RAYS; ++ray) {
        const Vec3 way = at_height(sunflower(ray) * 0.3F, 0.6F + 0.7F * show.roll(ray)) * boss.size;
        const Vec3 foot = boss.at + at_height(flat(way), 0.0F);
        show.sprites.streak(foot + way * show.part * show.part, foot + way * spread_of(show), 0.05F,
                            light * show.left);
    }
    show.light(raised(boss.at, boss.size), 14.0F, 10.0F);
}

/// An exclamation mark, between arcs that spread like sound.
void show::alarm(const Show& show) {
    constexpr int LINKS = 6;
    const Flourish& cry = show.flourish;
    const Colour light = deepened(cry.colour) * 3.0F * saturate(show.left * 3);
    const float size = cry.size * saturate(show.part * 10);
    show.sprites.draw(Figure::Line, raised(cry.at, size * 0.35F), raised(cry.at, size * 1.2F),
                      size * 0.22F, light, 0.6F * show.left);
    show.sprites.glow(cry.at, size * 0.28F, light * 2.0F);
    for (const float lag : {0.0F, 0.33F, 0.67F}) {
        const float run = glm::fract(show.part * 2 + lag);
        for (const float side : {0.0F, PI}) {
            const auto point = [&](int link) {
                return raised(cry.at, size / 2) +
                       across_sight(show, side + share(link, LINKS) - 0.5F) * size *
                           (0.6F + 2 * run);
            };
            for (int link = 0; link < LINKS; ++link) {
                show.sprites.draw(Figure::Line, point(link), point(link + 1), 0.04F,
                                  light * (1.0F - run));
            }
        }
    }
}

/// A fan of sweat leaps from its head.
void show::fright(const Show& show) {
    constexpr int DROPS = 7;
    const Flourish& head = show.flourish;
    for (int drop = 0; drop < DROPS; ++drop) {
        const Vec3 way = across_sight(show, PI * share(drop + 1, DROPS + 1));
        const Vec3 at =
            raised(head.at + way * (0.2F + 0.6F * spread_of(show)), -0.4F * show.part * show.part);
        show.sprites.draw(Figure::Tongue, at, at - way * 0.16F, 0.07F,
                          head.colour * 2.5F * saturate(show.left * 2));
    }
}

/// Four brackets close on it, and a line reads down between them.
void show::study(const Show& show) {
    const Flourish& subject = show.flourish;
    const Colour light = subject.colour * 2.5F * saturate(show.left * 3);
    const float half = subject.size * (1.0F + 0.5F * saturate(1.0F - show.part * 5));
    const Vec3 side = across_sight(show, 0.0F) * half * 0.7F;
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        const Vec3 at = raised(subject.at + side * corner.x, half * corner.y);
        show.sprites.draw(Figure::Line, at, at - side * corner.x * 0.45F, 0.035F, light);
        show.sprites.draw(Figure::Line, at, raised(at, -half * corner.y * 0.3F), 0.035F, light);
    }
    const Vec3 line = raised(subject.at, half * (1.0F - 2 * show.part));
    show.sprites.draw(Figure::Line, line - side, line + side, 0.03F, light * 0.6F);
}

/// The spell flies apart like glass.
void show::shatter(const Show& show) {
    constexpr int SHARDS = 16;
    const Flourish& spell = show.flourish;
    const float flash = saturate(1.0F - show.part * 4);
    show.sprites.sign(Figure::Hole, spell.at, 0.25F + 0.6F * spread_of(show), 0.0F,
                      paled(spell.colour, 0.4F) * 4.0F * flash);
    for (int shard = 0; shard < SHARDS; ++shard) {
        const Vec3 way = across_sight(show, 2 * PI * share(shard, SHARDS));
        const Vec3 at =
            raised(spell.at + way * (0.15F + (0.4F + show.roll(shard)) * spread_of(show)),
                   -0.9F * show.part * show.part);
        show.sprites.draw(Figure::Shard, at, at + (way + show.random(shard) * show.part) * 0.14F,
                          0.055F, spell.colour * 2.2F * show.left, 0.8F * show.left);
    }
    show.light(spell.at, 6.0F, 5.0F);
}

} // namespace blobber::render
