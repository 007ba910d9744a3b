#include "content/spans.h"

#include "content/cells.h"

#include <fmt/core.h>

namespace blobber {
namespace {

Flaws legend_flaws(const Level& level, Cell size) {
    Flaws flaws;
    const bool terrain_fits = std::ssize(level.terrain) == size.y + 1 &&
                              std::ranges::all_of(level.terrain, [&](const auto& row) {
                                  return std::ssize(row) == size.x + 1;
                              });
    for (const auto& [key, tile] : level.legend) {
        if (key.size() != 1 || stands_for_rock(key[0])) {
            flaws.push_back(
                {"legend/" + key, "a legend key is one ASCII character, not space or #"});
        } else if (tile.on_terrain && !terrain_fits) {
            flaws.push_back({"legend/" + key,
                             fmt::format("\"on_terrain\" needs a terrain of {} rows of {} heights",
                                         size.y + 1, size.x + 1)});
        }
    }
    return flaws;
}

/// A straight run of one character, which is one slope.
struct Slope {
    Cell foot{-1};
    Cell top{-1};

    [[nodiscard]] bool contains(Cell cell) const {
        return glm::clamp(cell, glm::min(foot, top), glm::max(foot, top)) == cell;
    }
};

/// It must be given the cells row by row.
class SpanLayer {
public:
    SpanLayer(const Level& level, Layout& layout)
        : level_{level}, layout_{layout},
          slopes_(level.layers.size(), std::vector<Slope>(layout.size.x)) {
        for (const auto& [key, tile] : level.legend) {
            tiles_[static_cast<unsigned char>(key.front())] = &tile;
        }
    }

    void lay(Cell cell, Flaws& flaws) {
        Layout::Contents& contents = layout_.cells.emplace_back();
        contents.first_span = static_cast<int>(layout_.spans.size());
        for (std::size_t layer = 0; layer < level_.layers.size(); ++layer) {
            const char letter = letter_drawn(level_.layers[layer], cell);
            if (stands_for_rock(letter)) {
                continue;
            }
            const auto flaw = [&](std::string_view cause) {
                flaws.push_back({fmt::format("layers/{}/{}", layer, cell.y),
                                 fmt::format("column {}: {}", cell.x, cause)});
            };
            const Tile* tile = tiles_[static_cast<unsigned char>(letter)];
            if (tile == nullptr) {
                flaw(letter > ' ' ? fmt::format("\"{}\" is not in the legend", letter)
                                  : "rows take only printable ASCII characters");
                continue;
            }
            const Span span = span_of(layer, cell, letter, *tile);
            if (std::ranges::max(span.floor) >= span.ceiling) {
                flaw("the floor is not below the ceiling");
            } else if (contents.span_count > 0 &&
                       std::ranges::min(span.floor) <= layout_.spans.back().ceiling) {
                flaw("the floor is not above the ceiling of the layer below");
            }
            layout_.spans.push_back(span);
            ++contents.span_count;
        }
    }

private:
    /// Each is measured once, at its first cell.
    Slope slope_at(std::size_t layer, Cell cell, Cell uphill) {
        std::vector<Slope>& latest = slopes_[layer];
        for (const int column : {cell.x, std::max(cell.x - 1, 0)}) {
            if (latest[column].contains(cell)) {
                return latest[cell.x] = latest[column];
            }
        }
        const std::vector<std::string>& rows = level_.layers[layer];
        const auto end_toward = [&](Cell step) {
            Cell end = cell;
            while (letter_drawn(rows, end + step) == letter_drawn(rows, cell)) {
                end += step;
            }
            return end;
        };
        return latest[cell.x] = {end_toward(-uphill), end_toward(uphill)};
    }

    Span span_of(std::size_t layer, Cell cell, char letter, const Tile& tile) {
        Span span{.cell = cell, .ceiling = tile.ceiling.value_or(SKY), .tile = letter};
        const Cell uphill = CELL_SIDES.at(static_cast<std::size_t>(tile.toward));
        const auto along = [&](Cell step) { return step.x * uphill.x + step.y * uphill.y; };
        const Slope slope = tile.rise != 0 ? slope_at(layer, cell, uphill) : Slope{cell, cell};
        const int before = along(cell - slope.foot);
        const auto length = static_cast<float>(along(slope.top - slope.foot) + 1);
        for (std::size_t index = 0; index < CELL_CORNERS.size(); ++index) {
            const Cell corner = cell + CELL_CORNERS[index];
            const bool is_upper = along(2 * CELL_CORNERS[index] - 1) > 0;
            const float climbed = static_cast<float>(before + int{is_upper}) / length;
            span.floor[index] = tile.floor + tile.rise * climbed +
                                (tile.on_terrain ? level_.terrain[corner.y][corner.x] : 0.0F);
        }
        const float depth =
            tile.on_terrain ? tile.liquid_depth : tile.surface() - std::ranges::min(span.floor);
        span.deep = tile.drowns && !tile.liquid.empty() && depth > DROWNING_DEPTH;
        return span;
    }

    const Level& level_;
    Layout& layout_;
    /// By character.
    std::array<const Tile*, 256> tiles_{};
    /// By layer and column: the latest that was met there.
    std::vector<std::vector<Slope>> slopes_;
};

} // namespace

Flaws lay_spans(const Level& level, Layout& layout) {
    Flaws flaws = legend_flaws(level, layout.size);
    if (!flaws.empty()) {
        return flaws;
    }
    SpanLayer layer{level, layout};
    layout.cells.reserve(static_cast<std::size_t>(layout.size.x) * layout.size.y);
    for (int row = 0; row < layout.size.y && flaws.size() <= MOST_FLAWS_TOLD; ++row) {
        for (int column = 0; column < layout.size.x; ++column) {
            layer.lay({column, row}, flaws);
        }
    }
    layout.spans.shrink_to_fit();
    return flaws;
}

} // namespace blobber
