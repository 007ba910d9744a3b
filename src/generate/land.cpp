#include "generate/land.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr float NARROWEST_BANK = 4.0F;
/// Metres of bank for each metre that it climbs.
constexpr float BANK_RUN = 2.6F;
/// How far out from a shape its firmness fades.
constexpr float FIRM_MARGIN = 4.0F;

/// What the stations near a corner ask of it.
struct Pull {
    float outside = WIDEST_BANK;
    double weight{};
    double weighted_height{};
};

} // namespace

void ease_heights(Course& course, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 1; index + 1 < course.size(); ++index) {
            if (!course[index].pinned) {
                course[index].height = (course[index - 1].height + course[index + 1].height) / 2;
            }
        }
    }
}

Land::Land(Cell size, float side, const Ground& ground)
    : cell_size{side}, rock{ground.rock}, heights{size + 1}, firmness{size + 1}, plots{size} {
    add_cover(tile_of(ground.material), '.');
}

Cell Land::cell_at(Vec2 point) const {
    return plots.nearest(Cell{glm::floor(point / cell_size)});
}

float Land::height_at(Vec2 point) const {
    const Cell cell = cell_at(point);
    const Vec2 part = glm::clamp(point / cell_size - Vec2{cell}, 0.0F, 1.0F);
    return glm::mix(glm::mix(heights[cell], heights[cell + Cell{1, 0}], part.x),
                    glm::mix(heights[cell + Cell{0, 1}], heights[cell + 1], part.x), part.y);
}

bool Land::firm_at(Vec2 point) const {
    const Cell cell = cell_at(point);
    return std::ranges::all_of(CELL_CORNERS, [&](Cell step) { return firmness[cell + step] >= 1; });
}

float Land::slope_of(Cell cell) const {
    const Vec2 diagonals{heights[cell + 1] - heights[cell],
                         heights[cell + Cell{1, 0}] - heights[cell + Cell{0, 1}]};
    return glm::length(diagonals) / glm::length(Vec2{cell_size});
}

Tile Land::tile_of(const MaterialId& material) const {
    return {.on_terrain = true, .floor_material = material, .wall_material = rock};
}

int Land::add_cover(const Tile& tile, char letter) {
    covers.push_back({tile, letter});
    return static_cast<int>(covers.size()) - 1;
}

void Land::press(Cell at, float target, float outside, bool forced) {
    float& height = heights[at];
    float& firm = firmness[at];
    if (outside <= 0) {
        height = firm < 1 || forced ? target : height;
    } else {
        const float bank =
            std::min(NARROWEST_BANK + std::abs(height - target) * BANK_RUN, WIDEST_BANK);
        height += (target - height) * (1 - glm::smoothstep(0.0F, bank, outside)) * (1 - firm);
    }
    firm = std::max(firm, std::clamp(1 - outside / FIRM_MARGIN, 0.0F, 1.0F));
}

void Land::press(const Course& course, bool forced) {
    Grid<Pull> pulls{heights.size()};
    for (const Station& station : course) {
        const float reach = station.half_width + cell_size + WIDEST_BANK;
        pulls.each_within(
            cell_at(station.at - reach), cell_at(station.at + reach) + 1, [&](Cell at) {
                // The nearest station alone would leave a crease inside each bend.
                const float distance = glm::distance(corner(at), station.at);
                const double nearness = 1.0 / (distance * distance + cell_size * cell_size);
                const double weight = nearness * nearness * nearness;
                Pull& pull = pulls[at];
                pull.outside = std::min(pull.outside, distance - station.half_width - cell_size);
                pull.weight += weight;
                pull.weighted_height += weight * station.height;
            });
    }
    pulls.each([&](Cell at) {
        if (const Pull& pull = pulls[at]; pull.outside < WIDEST_BANK) {
            press(at, static_cast<float>(pull.weighted_height / pull.weight), pull.outside, forced);
        }
    });
}

Grid<int> Land::stations_over(const Course& course) const {
    Grid<int> stations{plots.size(), -1};
    for (int index = 0; index < std::ssize(course); ++index) {
        const Station& station = course[index];
        // Any less, and a slanting course would be cells that touch only at their corners.
        const float reach = std::max(station.half_width, cell_size);
        for_cells(cell_at(station.at - reach), cell_at(station.at + reach), [&](Cell cell) {
            const float distance = glm::distance(middle(cell), station.at);
            int& nearest = stations[cell];
            if (distance <= reach &&
                (nearest < 0 || distance < glm::distance(middle(cell), course[nearest].at))) {
                nearest = index;
            }
        });
    }
    return stations;
}

} // namespace blobber::generate
