#include "generate/cell_draft.h"

#include "base/field_writer.h"
#include "base/json.h"
#include "generate/values.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr float DECK_THICKNESS = 0.4F;
/// A lower gap under a deck is filled.
constexpr float LEAST_GAP = 0.3F;

/// Without the fields that say nothing.
Value tile_value(const Tile& tile) {
    static const Value plain = write_fields(Tile{});
    Value value = write_fields(tile);
    auto& entries = std::get<Value::Object>(value.data);
    std::erase_if(entries, [](const Entry& entry) {
        return to_json(entry.value) == to_json(*plain.find(entry.key));
    });
    round_numbers(value);
    return value;
}

} // namespace

CellDraft::CellDraft(Cell size, float cell_size) : cell_size_{cell_size}, cells_{size} {}

CellDraft::CellDraft(const Land& land)
    : cell_size_{land.cell_size}, terrain_{land.heights}, cells_{land.plots.size()} {
    terrain_->each([&](Cell at) { (*terrain_)[at] = to_centimetres(land.heights[at]); });
    std::map<std::pair<int, float>, int> lifted;
    cells_.each([&](Cell cell) {
        const Plot& plot = land.plots[cell];
        const auto [entry, is_new] = lifted.try_emplace({plot.cover, plot.lift});
        if (is_new) {
            Cover cover = land.covers[plot.cover];
            cover.tile.floor += plot.lift;
            entry->second = add(cover.tile, plot.lift == 0 ? cover.letter : '\0');
        }
        put(cell, 0, entry->second);
    });
    for (const Deck& deck : land.decks) {
        const int tile = add(
            {.floor = deck.floor, .floor_material = deck.material, .wall_material = deck.material},
            '=');
        for_cells(deck.low, deck.high, [&](Cell cell) {
            roof_over(cell, deck.floor);
            put(cell, 1, tile);
        });
    }
}

bool CellDraft::is_level(Cell cell, float height) const {
    return terrain_ && std::ranges::all_of(CELL_CORNERS, [&](Cell step) {
               return (*terrain_)[cell + step] == to_centimetres(height);
           });
}

bool CellDraft::is_rock_up_to(Cell cell, float height) const {
    const auto is_above = [&](const Tile& tile) {
        return tile.floor + std::min(tile.rise, 0.0F) > height;
    };
    return tile_at(cell, 0) == ROCK && std::ranges::all_of(cells_[cell], [&](int tile) {
               return tile == ROCK || is_above(tiles_[tile].cover.tile);
           });
}

int CellDraft::tile_at(Cell cell, std::size_t layer) const {
    return cells_.contains(cell) && layer < cells_[cell].size() ? cells_[cell][layer] : ROCK;
}

int CellDraft::add(Tile tile, char letter, int variant) {
    if (tile.ceiling_material == tile.wall_material) {
        tile.ceiling_material = {};
    }
    if (tile.rise == 0) {
        tile.toward = Tile{}.toward;
    }
    Value written = tile_value(tile);
    const auto [entry, is_new] =
        numbers_.try_emplace({to_json(written), variant}, static_cast<int>(tiles_.size()));
    if (is_new) {
        tiles_.push_back({{tile, letter}, std::move(written)});
    }
    return entry->second;
}

int CellDraft::add_slope(const Tile& tile, char letter, std::size_t layer,
                         std::span<const Cell> cells) {
    const Cell step = CELL_SIDES.at(static_cast<std::size_t>(tile.toward));
    for (int variant = 0;; ++variant) {
        const int number = add(tile, letter, variant);
        if (std::ranges::none_of(cells, [&](Cell cell) {
                return tile_at(cell + step, layer) == number ||
                       tile_at(cell - step, layer) == number;
            })) {
            return number;
        }
    }
}

void CellDraft::put(Cell cell, std::size_t layer, int tile) {
    std::vector<int>& column = cells_[cell];
    column.resize(std::max(column.size(), layer + 1), ROCK);
    column[layer] = tile;
    layers_ = std::max(layers_, column.size());
}

void CellDraft::roof_over(Cell cell, float floor) {
    const int number = tile_at(cell, 0);
    if (number == ROCK || !tiles_[number].cover.tile.on_terrain) {
        return;
    }
    Tile tile = tiles_[number].cover.tile;
    tile.ceiling = floor - DECK_THICKNESS;
    const float top = tile.floor + std::max(tile.rise, 0.0F) + LEAST_GAP;
    const bool has_room = std::ranges::all_of(
        CELL_CORNERS, [&](Cell step) { return (*terrain_)[cell + step] + top < *tile.ceiling; });
    put(cell, 0, has_room ? add(tile, 'u') : ROCK);
}

} // namespace blobber::generate
