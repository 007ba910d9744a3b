// The large forms of the land: rolling ground, hills, cliffs, flats and the rim.
#include "generate/noise.h"
#include "generate/shaping.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr float ROLL_WAVELENGTH = 70.0F;
/// A hill's outline strays by this share of its width, and its crest by this share of its height.
constexpr float HILL_STRAY = 0.07F;
constexpr float CREST_STRAY = 0.2F;
constexpr float CREST_SPACING = 8.0F;
constexpr float CLIFF_WAVELENGTH = 22.0F;
constexpr float CLIFF_STRAY = 3.0F;
/// The cliff at the rim's foot.
constexpr float RIM_LEDGE = 6.0F;
/// The rim stands that much above all land within a running jump of it.
constexpr float LONGEST_LEAP = 12.0F;
/// The rim's foot strays by this share of its width, and its peaks by this share of its height.
constexpr float RIM_STRAY = 0.3F;
constexpr float PEAK_STRAY = 0.35F;
constexpr float PEAK_WAVELENGTH = 60.0F;
/// The radius of the rim's corners, in widths.
constexpr float RIM_ROUNDING = 2.0F;
/// Rise over run.
constexpr float BARE_SLOPE = 1.0F;

/// How far each point is into the rim: 0 at its foot, and about 1 at the level's edge.
class RimDepth {
public:
    RimDepth(const Sketch& sketch, const Land& land)
        : half_{land.corner(land.plots.size()) / 2.0F}, width_{sketch.rim->width},
          stray_{sketch.seed, "rim", 2 * width_, 3} {}

    [[nodiscard]] float at(Vec2 point) const {
        const float radius =
            std::clamp(std::min(half_.x, half_.y) - width_, 0.0F, RIM_ROUNDING * width_);
        const Vec2 beyond = glm::abs(point - half_) - (half_ - width_ - radius);
        const float depth = glm::length(glm::max(beyond, 0.0F)) +
                            std::min(std::max(beyond.x, beyond.y), 0.0F) - radius;
        return depth / width_ + RIM_STRAY * std::clamp(stray_.at(point), -1.0F, 1.0F);
    }

private:
    Vec2 half_;
    float width_;
    Noise stray_;
};

void raise_hill(Land& land, const Hill& hill, int seed) {
    const Noise stray{seed, "hills", hill.width * 0.6F, 3};
    const Path crest = curve_through(hill.path, CREST_SPACING);
    land.heights.each([&](Cell at) {
        const Vec2 point = land.corner(at);
        if (distance_to_path(hill.path, point) > hill.width) {
            return;
        }
        const Vec2 drift = stray.drift(point);
        const float distance = distance_to_path(crest, point + drift * HILL_STRAY * hill.width);
        land.heights[at] += hill.height * (1 + CREST_STRAY * drift.x) *
                            (1 - glm::smoothstep(0.0F, hill.width / 2, distance));
    });
}

void raise_rim(Land& land, const Sketch& sketch) {
    const RimDepth depth{sketch, land};
    const Noise peaks{sketch.seed, "peaks", PEAK_WAVELENGTH, 4};
    land.heights.each([&](Cell at) {
        const Vec2 point = land.corner(at);
        land.heights[at] += sketch.rim->height * (1 + PEAK_STRAY * peaks.at(point)) *
                            glm::smoothstep(-0.2F, 1.1F, depth.at(point));
    });
}

void lift_cliff(Land& land, const Cliff& cliff, int seed) {
    const Noise stray{seed, "cliffs", CLIFF_WAVELENGTH, 2};
    land.plots.each([&](Cell cell) {
        const Vec2 point = land.middle(cell);
        if (cliff.area.distance(point) < CLIFF_STRAY * stray.at(point)) {
            land.plots[cell].lift += cliff.height;
        }
    });
}

void level_flat(Land& land, const Flat& flat) {
    const float lift = land.plots[land.cell_at(flat.area.middle())].lift;
    const int cover = flat.material.empty() ? 0 : land.add_cover(land.tile_of(flat.material), 'o');
    double sum = 0;
    int count = 0;
    land.plots.each([&](Cell cell) {
        if (flat.area.distance(land.middle(cell)) <= 0) {
            land.plots[cell] = {lift, cover, cover == 0 ? Use::Flat : Use::Road};
            sum += land.height_at(land.middle(cell));
            ++count;
        }
    });
    if (count == 0) {
        return;
    }
    // A flat that lies in an earlier one is as high as that.
    const float natural = land.firm_at(flat.area.middle())
                              ? land.height_at(flat.area.middle())
                              : std::round(static_cast<float>(sum / count) * 2) / 2;
    const float height = flat.floor ? *flat.floor - lift : natural;
    land.heights.each([&](Cell at) {
        land.press(at, height, flat.area.distance(land.corner(at)) - land.cell_size, true);
    });
}

void lift_rim(Land& land, const Sketch& sketch) {
    const RimDepth depth{sketch, land};
    const Grid<Plot> before = land.plots;
    const int leap = static_cast<int>(LONGEST_LEAP / land.cell_size);
    before.each([&](Cell cell) {
        if (before[cell].use > Use::Flat || depth.at(land.middle(cell)) <= 0) {
            return;
        }
        float highest = 0;
        before.each_within(cell - leap, cell + leap,
                           [&](Cell other) { highest = std::max(highest, before[other].lift); });
        land.plots[cell].lift = highest + RIM_LEDGE;
    });
}

} // namespace

Land raise_land(const Sketch& sketch, Cell size, float cell_size) {
    Land land{size, cell_size, *sketch.ground};
    const Noise roll{sketch.seed, "ground", ROLL_WAVELENGTH, 4};
    land.heights.each(
        [&](Cell at) { land.heights[at] = sketch.ground->roughness * roll.at(land.corner(at)); });
    for (const Hill& hill : sketch.hills) {
        raise_hill(land, hill, sketch.seed);
    }
    if (sketch.rim) {
        raise_rim(land, sketch);
    }
    for (const Cliff& cliff : sketch.cliffs) {
        lift_cliff(land, cliff, sketch.seed);
    }
    for (const Flat& flat : sketch.flats) {
        level_flat(land, flat);
    }
    return land;
}

void finish_land(Land& land, const Sketch& sketch) {
    if (sketch.rim) {
        lift_rim(land, sketch);
    }
    const int bare = land.add_cover(land.tile_of(land.rock), '^');
    land.plots.each([&](Cell cell) {
        if (land.plots[cell].use == Use::Wild && land.slope_of(cell) > BARE_SLOPE) {
            land.plots[cell].cover = bare;
        }
    });
}

} // namespace blobber::generate
