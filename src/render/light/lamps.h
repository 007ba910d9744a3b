// The fixed lights of a level, and the fires that burn on its props.
#pragma once

#include "render/art/art.h"

namespace blobber::render {

struct Lamp {
    Light light;
    /// Its length is how much it flickers, and its direction is its phase. Sums of these flicker
    /// as the sum of the lamps would, so one vertex can carry any number of them.
    Vec2 flicker{};
    /// It stands under open sky, and burns only from dusk to dawn.
    bool nightly = false;

    /// What reaches a surface that faces it from this far.
    [[nodiscard]] Colour at_distance(float distance) const {
        const float fade = std::max(0.0F, 1.0F - distance / light.range);
        return light.colour * fade / (1.5F + 0.8F * distance * distance);
    }
};

struct Fire {
    Vec3 at{};
    Colour hue{};
    /// In metres.
    float height{};
    /// The radius of the glow in the air around it, which a cluster of candles shares out.
    float halo{};
    /// As its lamp is.
    bool nightly = false;
};

struct Lamps {
    std::vector<Lamp> lamps;
    std::vector<Fire> fires;
};

[[nodiscard]] Lamps find_lamps(const Level& level, const Content& content, const Art& art);

} // namespace blobber::render
