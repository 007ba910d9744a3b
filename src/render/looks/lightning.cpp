// Lightning: thin, jagged and forked, and never in one shape for long.
#include "render/looks/style.h"

namespace blobber::render::lightning {
namespace {

/// Times a second that a bolt finds a new path. Its brightness holds, so that it does not strobe.
constexpr float RESTRIKES = 14.0F;

/// Returns a point of the bolt that a fork may leave from.
Vec3 bolt(const Dab& dab, Vec3 from, Vec3 to, int links, float width, float strength) {
    const int path = dab.seed + static_cast<int>(dab.time * RESTRIKES) * 977;
    const float stride = glm::distance(from, to) / static_cast<float>(links);
    const int fork_link = 1 + static_cast<int>(chance(path) * static_cast<float>(links - 1));
    Vec3 fork = from;
    Vec3 last = from;
    for (int link = 1; link <= links; ++link) {
        Vec3 next = along_beam(from, to, static_cast<float>(link), links);
        const float distance = glm::distance(next, dab.sprites.eye());
        if (link < links) {
            next += scatter(path, link) * std::min(stride * 0.7F, 0.06F * distance);
        }
        const float seen = std::min(width, 0.017F * distance);
        dab.sprites.draw(Figure::Line, last, next, seen * 1.5F,
                         deepened(deepened(dab.hue)) * 1.3F * strength);
        dab.sprites.draw(Figure::Line, last, next, seen * 0.45F,
                         paled(dab.hue, 0.4F) * 2.5F * strength);
        fork = link == fork_link ? next : fork;
        last = next;
    }
    return fork;
}

void forked(const Dab& dab, Vec3 from, Vec3 to, int links, float width, float strength) {
    const Vec3 fork = bolt(dab, from, to, links, width, strength);
    const float reach =
        std::min(glm::distance(from, to) * 0.35F, 0.25F * glm::distance(fork, dab.sprites.eye()));
    const Vec3 way =
        direction_of(to - from) * 0.7F + scatter(dab.seed, static_cast<int>(dab.time * RESTRIKES));
    bolt(dab.child(1, dab.size, dab.age), fork, fork + way * reach, 4, width * 0.55F, strength);
}

void mote(const Dab& dab, Vec3 at, Vec3 heading) {
    const Vec3 half = direction_of(heading * 0.6F + dab.random()) * dab.size * 1.7F;
    bolt(dab, at - half, at + half, 4, dab.size * 0.16F, dab.swell());
}

void sprout(const Dab& dab, Vec3 foot) {
    const Vec3 top = foot + at_height(flat(dab.random()) * 0.4F, 1.25F) * dab.size;
    forked(dab, foot, top, 6, 0.012F + dab.size * 0.022F, dab.swell());
    dab.sprites.glow(raised(foot, 0.04F), dab.size * 0.2F, deepened(dab.hue) * 1.5F * dab.swell());
}

void beam(const Dab& dab, Vec3 from, Vec3 to) {
    const int links = glm::clamp(static_cast<int>(glm::distance(from, to) * 2), 5, 16);
    const float strength = saturate(dab.left() * 1.8F);
    forked(dab, from, to, links, dab.size * 0.8F, strength);
    forked(dab.child(2, dab.size, dab.age), from, to, links, dab.size * 0.3F,
           strength * dab.left());
}

void head(const Dab& dab, Vec3 at, Vec3 tail) {
    dab.sprites.glow(at, dab.size * 4.0F, deepened(dab.hue) * 0.6F);
    dab.sprites.glow(at, dab.size * 1.3F, paled(dab.hue, 0.4F) * 9.0F);
    for (int arc = 0; arc < 6; ++arc) {
        const Vec3 way = scatter(dab.seed + arc, static_cast<int>(dab.time * RESTRIKES));
        bolt(dab.child(arc, dab.size, 0.0F), at, at + direction_of(way) * dab.size * 3.0F, 4,
             dab.size * 0.16F, 1.0F);
    }
    bolt(dab, tail, at, 7, dab.size * 0.2F, 0.7F);
}

} // namespace

Style style() {
    return {.mote = mote,
            .sprout = sprout,
            .beam = beam,
            .head = head,
            .radiates = true,
            .ground_light = 0.05F,
            .ground_cover = 0.5F};
}

} // namespace blobber::render::lightning
