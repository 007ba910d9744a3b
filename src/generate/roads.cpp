// Roads: their grading, their surface, and their ramps, fords and bridges.
#include "generate/route.h"
#include "generate/shaping.h"

#include <algorithm>

namespace blobber::generate {
namespace {

/// Rise over run. A road is steeper only where the ground that it must meet leaves no choice.
constexpr float STEEPEST_GRADE = 0.2F;
constexpr int EASING_ROUNDS = 40;
constexpr int MOST_GRADING_ROUNDS = 20000;
constexpr float GRADING_TOLERANCE = 0.001F;
/// From the water to the deck: enough to wade under.
constexpr float BRIDGE_HEIGHT = 2.2F;

/// Cuts and fills in equal parts. Answers the most that it moved a station.
float relieve_grades(Course& course) {
    float moved = 0;
    for (std::size_t index = 1; index < course.size(); ++index) {
        Station& from = course[index - 1];
        Station& to = course[index];
        const float limit = STEEPEST_GRADE * glm::distance(from.at, to.at);
        const float climb = to.height - from.height;
        const float excess = (climb - std::clamp(climb, -limit, limit)) / 2;
        from.height += from.pinned ? 0 : excess;
        to.height -= to.pinned ? 0 : excess;
        moved = std::max(moved, from.pinned && to.pinned ? 0 : std::abs(excess));
    }
    return moved;
}

void grade(Course& course) {
    for (int round = 0; round < MOST_GRADING_ROUNDS; ++round) {
        if (relieve_grades(course) < GRADING_TOLERANCE) {
            break;
        }
    }
    ease_heights(course, EASING_ROUNDS);
}

/// Holds the road level over a bridge, clear of the water and no lower than its banks.
void pin_bridge(const Land& land, const Stretch& bridge, Course& course) {
    float height = (course[bridge.first].height + course[bridge.last].height) / 2;
    for_cells(bridge.low, bridge.high, [&](Cell cell) {
        if (const Plot& plot = land.plots[cell]; plot.use == Use::Water) {
            height = std::max(height, land.heights[cell] + plot.lift - bridge.lift + BRIDGE_HEIGHT);
        }
    });
    for (std::size_t index = bridge.first; index <= bridge.last; ++index) {
        course[index].height = std::round(height * 10) / 10;
        course[index].pinned = true;
    }
}

void build_bridge(Land& land, const Road& road, const Stretch& bridge, float height) {
    const int axis = CELL_SIDES.at(static_cast<std::size_t>(bridge.toward)).x != 0 ? 0 : 1;
    for_cells(bridge.low, bridge.high + 1, [&](Cell at) {
        if (at[axis] == bridge.low[axis] || at[axis] == bridge.high[axis] + 1) {
            land.press(at, height, 0, true); // The road meets the deck, whatever else is there.
        }
    });
    for_cells(bridge.low, bridge.high, [&](Cell cell) { land.plots[cell].use = Use::Built; });
    land.decks.push_back({bridge.low, bridge.high, height + bridge.lift, road.bridge});
}

void build_ramp(Land& land, const Road& road, const Stretch& ramp) {
    Tile tile = land.tile_of(road.material);
    tile.rise = ramp.rise;
    tile.toward = ramp.toward;
    const Plot plot{ramp.lift, land.add_cover(tile, '/'), Use::Built};
    for_cells(ramp.low, ramp.high, [&](Cell cell) { land.plots[cell] = plot; });
}

/// The cells beside a stretch stay as they are, so that they make its walls.
bool is_beside(const Stretch& stretch, Cell cell) {
    const Cell across = 1 - glm::abs(CELL_SIDES.at(static_cast<std::size_t>(stretch.toward)));
    return glm::clamp(cell, stretch.low - across, stretch.high + across) == cell;
}

void pave(Land& land, const Road& road, const Route& route) {
    const int cover = land.add_cover(land.tile_of(road.material), ',');
    std::map<int, int> fords;
    land.each_under(route.course, [&](Cell cell, const Station& station) {
        Plot& plot = land.plots[cell];
        if (std::ranges::any_of(route.stretches,
                                [&](const Stretch& stretch) { return is_beside(stretch, cell); })) {
            return;
        }
        if (plot.use <= Use::Flat) {
            plot = {station.lift, cover, Use::Road};
        } else if (plot.use == Use::Water && road.bridge.empty()) {
            if (!fords.contains(plot.cover)) {
                Tile ford = land.covers[plot.cover].tile;
                ford.floor_material = road.material;
                ford.floor += ford.liquid_depth / 2;
                ford.liquid_depth /= 2;
                fords[plot.cover] = land.add_cover(ford, ':');
            }
            plot = {plot.lift, fords[plot.cover], Use::Road};
        }
    });
}

} // namespace

Course build_road(Land& land, const Road& road) {
    Route route = find_route(land, road);
    for (Station& station : route.course) {
        station.height = land.height_at(station.at);
        station.pinned = land.firm_at(station.at);
    }
    for (const Stretch& stretch : route.stretches) {
        if (stretch.rise == 0) {
            pin_bridge(land, stretch, route.course);
        }
    }
    grade(route.course);
    land.press(route.course);
    for (const Stretch& stretch : route.stretches) {
        if (stretch.rise == 0) {
            build_bridge(land, road, stretch, route.course[stretch.first].height);
        } else {
            build_ramp(land, road, stretch);
        }
    }
    pave(land, road, route);
    return route.course;
}

} // namespace blobber::generate
