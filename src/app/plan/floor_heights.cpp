// Spot heights: what a designer must know to put a thing on a floor.
#include "app/plan/plan.h"
#include "generate/grid.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::plan {
namespace {

/// In square pixels: a smaller floor would be hidden by its own figure.
constexpr float LEAST_FLOOR = 2000;

/// The height of a cell's lowest floor, if that is level.
std::optional<float> level_height(const Layout& layout, Cell cell) {
    const std::span<const Span> spans = layout.spans_in(cell);
    if (spans.empty()) {
        return std::nullopt;
    }
    const auto [least, most] = std::ranges::minmax(spans.front().floor);
    return least == most ? std::optional{least} : std::nullopt;
}

/// The cells that join `first` at its height.
std::vector<Cell> flood_floor(const Layout& layout, Cell first, generate::Grid<char>& seen) {
    std::vector<Cell> cells{first};
    seen[first] = 1;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (const Cell side : CELL_SIDES) {
            const Cell next = cells[index] + side;
            if (level_height(layout, next) == level_height(layout, first) && seen[next] == 0) {
                seen[next] = 1;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

} // namespace

void draw_floor_heights(Sheet& sheet, const Level& level) {
    const Layout& layout = level.layout;
    const float side = layout.cell_size * sheet.scale();
    generate::Grid<char> seen{layout.size};
    seen.each([&](Cell first) {
        const std::optional<float> height = level_height(layout, first);
        if (!height || seen[first] != 0) {
            return;
        }
        std::vector<Cell> cells = flood_floor(layout, first, seen);
        const auto count = static_cast<float>(cells.size());
        if (count * side * side < LEAST_FLOOR) {
            return;
        }
        Vec2 middle{};
        for (const Cell cell : cells) {
            middle += Vec2{cell} / count;
        }
        std::ranges::stable_sort(cells, {},
                                 [&](Cell cell) { return glm::distance(Vec2{cell}, middle); });
        const std::string text = fmt::format("y {:.4g}", *height);
        for (const Cell cell : cells) {
            if (sheet.label(sheet.pixel_of(layout.middle(cell)), 0, text, BLACK)) {
                return;
            }
        }
    });
}

} // namespace blobber::plan
