// Daylight over open country, from a map of its heights: hills, buildings and the crowns of trees.
// It is a function of place alone, so near and far scenery are lit alike, and it needs no rays.
#pragma once

#include "render/art/art.h"
#include "render/country/terrain.h"
#include "render/light/daylight.h"

namespace blobber::render {

class Skyline {
public:
    /// From 0 to 1 for each station of the sun's path.
    using Stations = std::array<float, STATIONS>;

    struct Exposure {
        Stations path{};
        /// From 0 in a cleft or a thicket to 1 in the open.
        float openness{};
    };

    /// `terrain` must outlive it.
    Skyline(const Level& level, const Content& content, const Art& art, const Terrain& terrain);

    [[nodiscard]] Exposure at(Vec3 position, Vec3 normal) const;
    /// Whether a point is over natural ground, where nothing but this need shade it.
    [[nodiscard]] bool is_wild(Vec3 point) const {
        const Layout& layout = terrain_.layout();
        return terrain_.wild(glm::clamp(layout.cell_at(flat(point)), Cell{}, layout.size - 1)) !=
               nullptr;
    }

private:
    struct Sample {
        float height{};
        /// The mean height within a few metres.
        float surround{};
        /// The part of the sky that no leaves hide.
        float unroofed = 1.0F;
        /// For each station, the height under which it is hidden, and in 255ths how much of its
        /// light leaves stop on the way to the ground.
        std::array<std::int16_t, STATIONS> shade{};
        std::array<std::uint8_t, STATIONS> leaves{};
    };

    [[nodiscard]] Sample& sample(Cell place) { return samples_[place.y * size_.x + place.x]; }
    /// Calls `action(sample, its place on the plan)` for those in the square round a point.
    template <class Action>
    void around(Vec2 middle, float reach, Action action);
    void measure_ground();
    void measure_surrounds();
    void cast_shade(int station);
    void add_crown(Vec3 foot, const Bounds& model);

    const Terrain& terrain_;
    /// In metres.
    float spacing_;
    Cell size_;
    std::vector<Sample> samples_;
};

} // namespace blobber::render
