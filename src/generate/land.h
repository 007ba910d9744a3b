// Land while it is being shaped.
//
// The rules have no slope limit, and a level's terrain is one unbroken sheet. So whatever must not
// be climbed is a `lift`: a height that is added to whole cells, and makes a ledge at their border.
#pragma once

#include "generate/grid.h"
#include "generate/sketch.h"

namespace blobber::generate {

enum class Use : std::uint8_t { Wild, Flat, Road, Water, Built };

/// One cell.
struct Plot {
    float lift{};
    /// An index of the land's `covers`; the first is the ground's own.
    int cover{};
    Use use = Use::Wild;
};

/// A tile, and the character that would suit it in a legend.
struct Cover {
    Tile tile;
    char letter{};
};

/// The way over a bridge.
struct Deck {
    Cell low{};
    Cell high{};
    float floor{};
    MaterialId material;
};

/// A point on a road or a river.
struct Station {
    Vec2 at{};
    /// Of the terrain, without the lift.
    float height{};
    float lift{};
    float half_width{};
    /// Grading and easing leave its height alone.
    bool pinned = false;
};
using Course = std::vector<Station>;

/// Each round brings every height that is not pinned to the mean of its neighbours'.
void ease_heights(Course& course, int rounds);

struct Land {
    Land(Cell size, float side, const Ground& ground);

    float cell_size;
    MaterialId rock;
    /// At corners.
    Grid<float> heights;
    /// How far each corner resists later shaping: 1 on flats, water and roads, and 0 far from them.
    Grid<float> firmness;
    Grid<Plot> plots;
    std::vector<Cover> covers;
    std::vector<Deck> decks;

    [[nodiscard]] Vec2 corner(Cell cell) const { return Vec2{cell} * cell_size; }
    [[nodiscard]] Vec2 middle(Cell cell) const { return (Vec2{cell} + 0.5F) * cell_size; }
    /// These three answer for the nearest place inside the level.
    [[nodiscard]] Cell cell_at(Vec2 point) const;
    [[nodiscard]] float height_at(Vec2 point) const;
    [[nodiscard]] bool firm_at(Vec2 point) const;
    /// Rise over run.
    [[nodiscard]] float slope_of(Cell cell) const;

    /// A tile on the terrain, walled with rock.
    [[nodiscard]] Tile tile_of(const MaterialId& material) const;
    int add_cover(const Tile& tile, char letter);

    /// Brings a corner to `target` if it is not `outside` a shape, and else makes it part of a
    /// bank that leads there. A firm corner stays, unless `forced`.
    void press(Cell at, float target, float outside, bool forced = false);
    /// The same for every corner near a course.
    void press(const Course& course, bool forced = false);

    /// Calls `action(cell, station)` for each cell that a course covers, with its nearest station.
    template <class Action>
    void each_under(const Course& course, Action action) const {
        const Grid<int> stations = stations_over(course);
        stations.each([&](Cell cell) {
            if (stations[cell] >= 0) {
                action(cell, course[stations[cell]]);
            }
        });
    }

private:
    [[nodiscard]] Grid<int> stations_over(const Course& course) const;
};

/// No bank is wider than this.
inline constexpr float WIDEST_BANK = 36.0F;

} // namespace blobber::generate
