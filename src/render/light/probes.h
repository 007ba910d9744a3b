// The light in the air of each span: it lights what moves, and stands in for bounced light.
#pragma once

#include "render/light/daylight.h"
#include "render/light/lamps.h"

namespace blobber::render {

/// The light at a point, at one hour.
struct Probe {
    /// Lamp light on surfaces that face +x, +y, +z, -x, -y and -z.
    std::array<Colour, 6> faces{};
    /// Lamp light that has spread through open space, round corners but never through rock.
    Colour bounce{};
    /// How much of the sky is seen, and how much of the sun or moon.
    Vec2 sky{};
    /// As in Air.
    float outdoors{};
};

/// What has spread through open space to a point, whatever the hour.
struct Air {
    /// From the lamps that always burn, and from the nightly ones.
    Colour bounce{};
    Colour nightly_bounce{};
    /// How much of the sky is seen.
    float sky{};

    /// From 0 to 1: how far its ambient light and its fog follow the hour.
    [[nodiscard]] float outdoors() const;
};

class Probes {
public:
    Probes(const Level& level, const std::vector<Lamp>& lamps);

    /// Both are blended from the spans around the point.
    [[nodiscard]] Probe at(Vec3 point, const Daylight& daylight) const;
    [[nodiscard]] Air air_at(Vec3 point) const;
    /// That of the nearest.
    [[nodiscard]] PathView path_at(Vec3 point) const;

private:
    struct Lamplight {
        std::array<Colour, 6> faces{};
        std::array<Colour, 6> nightly_faces{};
    };
    /// Most of open country is, and shares the first Lamplight.
    static constexpr std::uint32_t UNLIT = 0;
    struct Sample {
        Air air;
        std::uint32_t lit = UNLIT;
        PathView path;
    };

    /// Calls `mix_in(sample, part)` for each span around the point.
    template <class Mix>
    void blend(Vec3 point, Mix mix_in) const;
    void add_lamp(const Lamp& lamp);
    void spread_bounce();

    const Layout& layout_;
    /// By span.
    std::vector<Sample> samples_;
    std::vector<Lamplight> lamplights_{Lamplight{}};
};

} // namespace blobber::render
