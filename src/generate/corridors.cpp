#include "generate/corridors.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::generate {
namespace {

class Digger {
public:
    Digger(CellDraft& draft, const Corridor& corridor)
        : draft_{draft}, corridor_{corridor},
          width_{std::max(1, static_cast<int>(std::lround(corridor.width / draft.cell_size())))} {}

    /// The north-west cell of the square, as wide as the corridor, that is nearest to a point.
    [[nodiscard]] Cell square_at(Vec3 point) const {
        const float half = static_cast<float>(width_ - 1) / 2;
        return Cell{glm::floor(flat(point) / draft_.cell_size() - half)};
    }

    [[nodiscard]] bool fits(Vec3 point) const {
        const Cell square = square_at(point);
        return glm::clamp(square, Cell{}, draft_.size() - width_) == square &&
               std::min(draft_.size().x, draft_.size().y) >= width_;
    }

    /// A slanting leg goes by steps along the grid, since nobody walks through a corner.
    void dig_level(Vec3 from, Vec3 to) {
        const int tile = draft_.add(tile_between(from.y, from.y), '+');
        const Cell start = square_at(from);
        const Cell leg = square_at(to) - start;
        const Cell length = glm::abs(leg);
        for (Cell gone{};;
             ++gone[(2 * gone.x + 1) * length.y < (2 * gone.y + 1) * length.x ? 0 : 1]) {
            const Cell square = start + gone * glm::sign(leg);
            for (const Cell cell : rock_within(square, square + width_ - 1, from.y)) {
                draft_.put(cell, 0, tile);
            }
            if (gone == length) {
                return;
            }
        }
    }

    /// The stairs take the rock between the squares at the leg's ends.
    Result<> dig_stairs(Vec3 from, Vec3 to) {
        const Cell start = square_at(from);
        const Cell end = square_at(to);
        const auto* side = std::ranges::find(CELL_SIDES, glm::sign(end - start));
        if (side == CELL_SIDES.end()) {
            return failure("a leg that changes height must run north, east, south or west");
        }
        const Cell along = glm::abs(*side);
        const std::vector<Cell> cells = rock_within(
            glm::min(start, end) + along * width_,
            glm::max(start, end) + (width_ - 1) - along * width_, std::max(from.y, to.y));
        // Each run of rock would be the whole climb, so they must make one rectangle.
        const Cell extent = cells.empty() ? Cell{1} : cells.back() - cells.front() + 1;
        if (extent.x * extent.y != std::ssize(cells)) {
            return failure("a leg that changes height needs one clear run of rock for its stairs");
        }
        Tile tile = tile_between(from.y, to.y);
        tile.toward = static_cast<Compass>(side - CELL_SIDES.begin());
        const int number = draft_.add_slope(tile, 's', 0, cells);
        for (const Cell cell : cells) {
            draft_.put(cell, 0, number);
        }
        return {};
    }

private:
    [[nodiscard]] Tile tile_between(float from, float to) const {
        return {.floor = from,
                .ceiling = std::max(from, to) + corridor_.height,
                .rise = to - from,
                .stairs = from != to,
                .floor_material = corridor_.material,
                .wall_material = corridor_.wall_material};
    }

    [[nodiscard]] std::vector<Cell> rock_within(Cell low, Cell high, float floor) const {
        std::vector<Cell> cells;
        for_cells(low, high, [&](Cell cell) {
            if (draft_.is_rock_up_to(cell, floor + corridor_.height)) {
                cells.push_back(cell);
            }
        });
        return cells;
    }

    CellDraft& draft_;
    const Corridor& corridor_;
    int width_;
};

} // namespace

Result<> cut_corridor(CellDraft& draft, const Corridor& corridor) {
    Digger digger{draft, corridor};
    for (const Vec3 point : corridor.path) {
        if (!digger.fits(point)) {
            return failure(fmt::format("it leaves the level at {}, {}", point.x, point.z));
        }
        digger.dig_level(point, point);
    }
    for (std::size_t index = 1; index < corridor.path.size(); ++index) {
        const Vec3 from = corridor.path[index - 1];
        const Vec3 to = corridor.path[index];
        if (from.y == to.y) {
            digger.dig_level(from, to);
        } else if (Result<> dug = digger.dig_stairs(from, to); !dug) {
            return dug;
        }
    }
    return {};
}

} // namespace blobber::generate
