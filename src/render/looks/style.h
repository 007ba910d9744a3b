// How each Look draws the four strokes from which every spell's picture is composed.
#pragma once

#include "content/combat.h"
#include "render/numbers.h"
#include "render/stage/sprites.h"

#include <glm/exponential.hpp>

namespace blobber::render {

inline constexpr Colour FLOOR_DUST{0.16F, 0.135F, 0.11F};

/// One stroke being drawn.
struct Dab {
    Sprites& sprites;
    Colour hue{};
    /// In metres: a mote's or head's radius, a sprout's height, a beam's half width.
    float size{};
    /// The part of its life that has passed.
    float age{};
    int seed{};
    /// In seconds, for what wavers.
    float time{};

    [[nodiscard]] float left() const { return 1.0F - age; }
    /// From 0 to 1 and back: quickly up, and slowly down.
    [[nodiscard]] float swell() const { return saturate(age * 7) * saturate(left() * 2.2F); }
    [[nodiscard]] float roll(int which = 0) const { return chance(seed, which, 7); }
    [[nodiscard]] Vec3 random(int which = 0) const { return scatter(seed, which); }
    /// Another stroke like it, with dice of its own.
    [[nodiscard]] Dab child(int which, float new_size, float new_age) const {
        constexpr int SEEDS = 1 << 20;
        return {sprites, hue, new_size, new_age, (seed % SEEDS * 131 + which) % SEEDS, time};
    }
};

struct Style {
    /// A particle, moving along the unit vector `heading`.
    void (*mote)(const Dab& dab, Vec3 at, Vec3 heading){};
    /// Something that stands on the ground.
    void (*sprout)(const Dab& dab, Vec3 foot){};
    void (*beam)(const Dab& dab, Vec3 from, Vec3 to){};
    /// The front of a shot, whose trail reaches back to `tail`.
    void (*head)(const Dab& dab, Vec3 at, Vec3 tail){};
    /// How far its motes rise in their lives, in metres; below zero they fall.
    float lift{};
    /// Its explosions run backwards.
    bool implodes = false;
    /// It arrives at once, so its cones and explosions are made of beams.
    bool radiates = false;
    /// What it leaves on the ground: the light given, and how much of the floor is hidden.
    float ground_light{};
    float ground_cover{};
};

[[nodiscard]] const Style& style_of(Look look);

namespace plain {
Style style();
}
namespace flame {
Style style();
}
namespace frost {
Style style();
}
namespace lightning {
Style style();
}
namespace radiance {
Style style();
}
namespace shadow {
Style style();
}

/// The colour of a flame's body, deeper than the light that it gives.
[[nodiscard]] inline Colour deepened(Colour hue) {
    return glm::pow(hue, Colour{1.6F});
}

/// Toward white, as the hottest part of a light is.
[[nodiscard]] inline Colour paled(Colour hue, float part) {
    return glm::mix(hue, Colour{1.0F}, part);
}

/// The point `link` of `links` along a beam. They crowd toward its start, which is often at the
/// eye, so that they look evenly spread.
[[nodiscard]] inline Vec3 along_beam(Vec3 from, Vec3 to, float link, int links) {
    const float part = link / static_cast<float>(links);
    return glm::mix(from, to, part * (0.3F + 0.7F * part));
}

} // namespace blobber::render
