// Rivers and lakes. Their surface follows the terrain, which is level across them.
#include "generate/noise.h"
#include "generate/shaping.h"

#include <algorithm>

namespace blobber::generate {
namespace {

/// Less than a step, so that whoever wades in can climb out.
constexpr float BED_DEPTH = 0.4F;
constexpr float WATER_DEPTH = 0.34F;
/// How far water lies under the land about it.
constexpr float FREEBOARD = 0.8F;
/// A river strays from its path, and from its width, by these shares of that width.
constexpr float MEANDER = 0.8F;
constexpr float SWELL = 0.2F;
/// In widths.
constexpr float MEANDER_WAVELENGTH = 7.0F;
constexpr float SHORE_WAVELENGTH = 25.0F;
constexpr float SHORE_STRAY = 5.0F;
constexpr int SMOOTHING_ROUNDS = 60;

int add_water(Land& land, const Water& water) {
    Tile tile = land.tile_of(water.material);
    tile.floor = -BED_DEPTH;
    tile.liquid = water.liquid;
    tile.liquid_depth = WATER_DEPTH;
    return land.add_cover(tile, '~');
}

/// A lake, and how high it lies.
struct Basin {
    const Lake* lake{};
    Noise stray;
    float height = SKY;
    float lift = SKY;

    [[nodiscard]] float distance(Vec2 point) const {
        return lake->area.distance(point) + SHORE_STRAY * stray.at(point);
    }
};

Basin sound_basin(const Land& land, const Lake& lake, int seed) {
    Basin basin{&lake, {seed, "shores", SHORE_WAVELENGTH, 2}};
    land.plots.each([&](Cell cell) {
        const float distance = basin.distance(land.middle(cell));
        if (std::abs(distance) < land.cell_size) {
            basin.height = std::min(basin.height, land.heights[cell] - FREEBOARD);
            basin.lift = std::min(basin.lift, land.plots[cell].lift);
        }
    });
    if (basin.height == SKY) { // It has no shore in the level.
        basin.height = basin.lift = 0;
    }
    return basin;
}

void fill_basin(Land& land, const Basin& basin) {
    const int cover = add_water(land, *basin.lake);
    land.heights.each([&](Cell at) {
        land.press(at, basin.height, basin.distance(land.corner(at)) - land.cell_size, true);
    });
    land.plots.each([&](Cell cell) {
        if (basin.distance(land.middle(cell)) <= 0) {
            land.plots[cell] = {basin.lift, cover, Use::Water};
        }
    });
}

Course wind_river(const Land& land, const River& river, int seed) {
    const Noise stray{seed, "rivers", MEANDER_WAVELENGTH * river.width, 2};
    Course course;
    for (const Vec2 point : curve_through(river.path, land.cell_size / 2)) {
        const Vec2 drift = stray.drift(point);
        const Vec2 at = point + drift * MEANDER * river.width;
        course.push_back({.at = at,
                          .height = land.height_at(at) - FREEBOARD,
                          .lift = land.plots[land.cell_at(at)].lift,
                          .half_width = river.width / 2 * (1 + SWELL * drift.y)});
    }
    return course;
}

/// Where the land rises, the river cuts through it.
void run_downhill(Course& course) {
    for (std::size_t index = 1; index < course.size(); ++index) {
        course[index].height = std::min(course[index].height, course[index - 1].height);
        course[index].lift = std::min(course[index].lift, course[index - 1].lift);
    }
}

/// The lake sinks to the river that passes through it, and the river lies level there.
void share_level(Course& course, Basin& basin) {
    std::vector<Station*> within;
    for (Station& station : course) {
        if (basin.distance(station.at) < station.half_width) {
            within.push_back(&station);
            basin.height = std::min(basin.height, station.height);
            basin.lift = std::min(basin.lift, station.lift);
        }
    }
    for (Station* station : within) {
        *station = {station->at, basin.height, basin.lift, station->half_width, true};
    }
    run_downhill(course);
}

void cut_river(Land& land, const River& river, std::span<Basin> basins, int seed) {
    Course course = wind_river(land, river, seed);
    run_downhill(course);
    if (const Vec2 mouth = course.back().at; land.plots[land.cell_at(mouth)].use == Use::Water) {
        for (Station& station : course) { // A tributary goes no lower than what it joins.
            station.height = std::max(station.height, land.height_at(mouth));
        }
    }
    for (Basin& basin : basins) {
        share_level(course, basin);
    }
    // Each height stays between its neighbours', so the river still never climbs.
    ease_heights(course, SMOOTHING_ROUNDS);
    land.press(course, true);
    const int cover = add_water(land, river);
    // A ledge is faced with the walls of the cell above it, so these make a waterfall.
    Tile upper = land.covers[cover].tile;
    upper.wall_material = river.liquid;
    const int above_fall = land.add_cover(upper, '~');
    land.each_under(course, [&](Cell cell, const Station& station) {
        if (land.plots[cell].use != Use::Water) {
            const bool will_fall = station.lift > course.back().lift;
            land.plots[cell] = {station.lift, will_fall ? above_fall : cover, Use::Water};
        }
    });
}

} // namespace

void pour_waters(Land& land, const Sketch& sketch) {
    std::vector<Basin> basins;
    for (const Lake& lake : sketch.lakes) {
        basins.push_back(sound_basin(land, lake, sketch.seed));
    }
    for (const River& river : sketch.rivers) {
        cut_river(land, river, basins, sketch.seed);
    }
    for (const Basin& basin : basins) {
        fill_basin(land, basin);
    }
}

} // namespace blobber::generate
