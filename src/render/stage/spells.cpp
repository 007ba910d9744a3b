// The forms that magic takes, each composed from the strokes of whichever Style it has.
#include "render/stage/show.h"

namespace blobber::render {
namespace {

/// What the party casts is drawn from its hand, since a line from the eye is seen as a dot.
Vec3 source_of(const Show& show) {
    const Flourish& spell = show.flourish;
    const Vec3 way = direction_of(spell.to - spell.at);
    return spell.from_party ? spell.at + hand_offset(show.stage.view, way, spell.side) + way * 0.6F
                            : spell.at;
}

void explode(const Show& show, Vec3 at, float radius, int motes) {
    const Style& style = show.style;
    // One that bursts on the party must not blind it.
    const float distance = glm::distance(at, show.sprites.eye());
    const float afar = glm::smoothstep(0.6F, 2.5F, distance);
    const float reach = std::min(radius, glm::mix(0.2F, 0.45F, afar) * distance);
    const float outward = 1.0F - std::pow(show.left, 4.0F);
    const float spread = style.implodes ? 1.0F - show.part * show.part : outward;
    const float flash = saturate(1.0F - show.part * 2.5F);
    const Vec3 middle = at + direction_of(show.sprites.eye() - at) * std::min(reach * 0.4F, 0.3F);
    show.sprites.glow(at, reach * 1.3F, deepened(show.flourish.colour) * 2.0F * flash * flash);
    for (int mote = 0; mote < motes; ++mote) {
        const Vec3 way = direction_of(show.random(mote));
        const Vec3 tip = middle + way * reach * (0.35F + 0.65F * show.roll(mote)) * spread;
        const Dab dab = show.dab(mote, 0.03F * afar + reach * 0.09F,
                                 show.part / (0.7F + 0.3F * show.roll(mote)));
        style.mote(dab, raised(tip, style.lift * show.part * show.part * reach),
                   style.implodes ? -way : way);
        if (style.radiates && mote % 4 == 0) {
            style.beam(show.dab(mote, reach * 0.045F, show.part * 1.7F), middle,
                       middle + way * reach * (0.4F + 0.8F * outward));
        }
    }
    if (flash > 0.0F) {
        style.head(show.dab(0, reach * 0.26F * std::sqrt(flash), 0.0F), middle, middle);
    }
}

/// Weapons sweep a level arc.
void sweep(const Show& show, Vec3 from, Vec3 way, float reach) {
    constexpr int LINKS = 24;
    const float half = std::min(glm::radians(show.flourish.size) / 2, PI);
    for (const float radius : {0.55F * reach, 0.7F * reach}) {
        const auto point = [&](int link) {
            const Vec2 turned = on_circle(half * (share(link, LINKS) * 2 - 1));
            return raised(from + (way * turned.x + beside(way) * turned.y) * radius,
                          0.25F * turned.y - 0.3F);
        };
        for (int link = 0; link < LINKS; ++link) {
            const float behind = show.part * 3.2F - share(link, LINKS);
            const float strength = behind > 0.0F ? saturate(1.0F - behind / 1.4F) : 0.0F;
            show.sprites.streak(point(link - 2), point(link + 2), 0.035F * radius * strength,
                                show.flourish.colour * 2.5F * strength);
        }
    }
}

} // namespace

void show::impact(const Show& show) {
    const Flourish& blast = show.flourish;
    explode(show, blast.at, blast.size, 10 + static_cast<int>(std::min(blast.size, 3.0F) * 14));
    show.light(glm::mix(blast.at, show.sprites.eye(), 0.08F), 5.0F * std::min(blast.size, 2.0F),
               5.0F + blast.size);
}

/// A wave runs over the ground, and what it passes springs up.
void show::burst(const Show& show) {
    const Flourish& wave = show.flourish;
    const int sprouts = static_cast<int>(std::min(10 + wave.size * wave.size * 4, 90.0F));
    const float front = wave.size * (1.0F - std::pow(show.left, 5.0F));
    const Colour body = deepened(wave.colour) * show.left * show.left;
    show.sprites.ring(raised(wave.at, 0.08F), front, 0.35F, body * 3.5F);
    for (int sprout = 0; sprout < sprouts; ++sprout) {
        // From the outside in, which for the party's own is from far to near.
        const float out = std::sqrt(1.0F - share(sprout, sprouts));
        const Vec3 foot = wave.at + at_height(sunflower(sprout) * out * wave.size, 0.0F);
        const float age = (show.part - 0.3F * out * out) / 0.7F;
        if (age > 0.0F && age < 1.0F && has_floor(show.stage, foot)) {
            show.style.sprout(show.dab(sprout, 0.6F + 0.7F * show.roll(sprout), age), foot);
        }
    }
    // The ground near the party is below its view, so its own wave also passes at chest height.
    for (int mote = 0; wave.from_party && mote < 60; ++mote) {
        const Vec3 way = at_height(sunflower(mote), 0.0F);
        const float flown = 0.7F + front * (0.4F + 0.5F * show.roll(mote));
        show.style.mote(show.dab(mote, 0.03F * flown, show.part * 1.3F),
                        raised(wave.at + way * flown, 1.05F + 0.25F * show.random(mote).y), way);
    }
    show.light(raised(wave.at, 1.2F), 9.0F, wave.size + 4.0F);
}

void show::cone(const Show& show) {
    constexpr int MOTES = 90;
    constexpr int BEAMS = 7;
    const Flourish& fan = show.flourish;
    const Vec3 from = source_of(show);
    const Vec3 way = direction_of(fan.to - fan.at);
    const float reach = glm::distance(fan.at, fan.to);
    const auto edge = [&](float side, int particle) {
        const Vec2 turned = on_circle(glm::radians(fan.size) / 2 * side);
        return raised(fan.at + (way * turned.x + beside(way) * turned.y) * reach,
                      (show.random(particle).y * 0.13F - 0.08F) * reach);
    };
    if (fan.look == Look::Plain) {
        sweep(show, fan.at, way, reach);
    }
    for (int mote = 0; mote < MOTES;
         mote += show.style.radiates || fan.look == Look::Plain ? 3 : 1) {
        const float age = (show.part - 0.45F * share(mote, MOTES)) / 0.55F;
        const Vec3 end = edge(show.random(mote).x, mote);
        if (age > 0.0F && age < 1.0F) {
            show.style.mote(show.dab(mote, 0.03F + 0.035F * reach * age, age),
                            raised(glm::mix(from, end, age), show.style.lift * age * age * 0.5F),
                            direction_of(end - from));
        }
    }
    for (int beam = 0; show.style.radiates && beam < BEAMS; ++beam) {
        show.style.beam(show.dab(beam, 0.045F, show.part * 1.3F), from,
                        edge(share(beam, BEAMS - 1) * 2 - 1, beam));
    }
    show.light(glm::mix(fan.at, fan.to, 0.45F), 7.0F, reach + 2.0F);
}

void show::ray(const Show& show) {
    const Flourish& line = show.flourish;
    show.style.beam(show.dab(0, 0.085F, show.part), source_of(show), line.to);
    explode(show, line.to, 0.6F, 10);
    show.light(glm::mix(line.to, line.at, 0.2F), 5.0F, 6.0F);
}

/// It rises all round whoever is blessed. The party sees it from inside, along the foot and sides
/// of its view, so that the middle stays clear.
void show::blessing(const Show& show) {
    constexpr int SPROUTS = 44;
    constexpr int MOTES = 70;
    const Flourish& gift = show.flourish;
    const Vec3 ahead = show.stage.view.aim.direction();
    const Vec3 foot = gift.from_party ? raised(show.sprites.eye(), ahead.y - 0.68F) : gift.at;
    // From 0 straight ahead of the party to 1 at the sides of its view.
    const auto aside = [&](Vec3 out) {
        const float turned = 1.0F - glm::dot(flat(out), direction_of(flat(ahead)));
        return gift.from_party ? saturate(turned * 5) : 1.0F;
    };
    for (int sprout = 0; sprout < SPROUTS; sprout += gift.from_party ? 1 : 6) {
        const Vec3 out = at_height(sunflower(sprout), 0.0F);
        const float height = 0.27F + (0.25F + 0.15F * show.random(sprout).x) * aside(out);
        show.style.sprout(show.dab(sprout, gift.from_party ? height : height * 2,
                                   (show.part - 0.25F * show.roll(sprout)) / 0.75F),
                          foot + out * gift.size);
    }
    for (int mote = 0; mote < MOTES; ++mote) {
        const float age = (show.part - 0.4F * show.roll(mote)) / 0.6F;
        const Vec3 out = at_height(sunflower(mote), 0.0F);

        const float risen =
            0.2F + age * (0.25F + 0.8F * aside(out)) * (0.6F + 0.4F * show.random(mote).y);
        show.style.mote(show.dab(mote, 0.032F, age), raised(foot + out * gift.size, risen), UP);
    }
    show.light(raised(foot, 0.5F), 3.0F, 6.0F);
}

} // namespace blobber::render
