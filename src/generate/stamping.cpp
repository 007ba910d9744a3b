// Where a stamp's cells go, and the ground under them.
#include "generate/stamping.h"

#include "generate/values.h"

#include <algorithm>

namespace blobber::generate {
namespace {

constexpr int QUARTERS = 4;
constexpr float QUARTER_TURN = 90;

/// The cells of the level that the template's lowest layer replaces.
std::vector<Cell> footing_of(const Placement& placement) {
    std::vector<Cell> cells;
    for_cells({}, placement.room->size - 1, [&](Cell own) {
        if (placement.room->letter(0, own) != ' ') {
            cells.push_back(placement.cell_of(own));
        }
    });
    return cells;
}

/// That of a flat which it stands on, or else the mean, rounded so that stamps can share tiles.
float natural_height(const Land& land, std::span<const Cell> cells) {
    float sum = 0;
    for (const Cell cell : cells) {
        if (land.plots[cell].use == Use::Flat || land.plots[cell].use == Use::Road) {
            return to_centimetres(land.heights[cell]);
        }
        sum += land.height_at(land.middle(cell));
    }
    return std::round(sum / static_cast<float>(cells.size()) * 2) / 2;
}

Tile placed_tile(const Placement& placement, Tile tile) {
    tile.floor += placement.floor;
    if (tile.ceiling) {
        *tile.ceiling += placement.floor;
    }
    tile.toward = placement.compass_of(tile.toward);
    return tile;
}

void stamp_letter(CellDraft& draft, const Placement& placement, std::size_t layer, char letter,
                  std::span<const Cell> cells) {
    const Tile& own = placement.room->level.legend.at(std::string{letter});
    const Tile tile = placed_tile(placement, own);
    const int number =
        tile.rise != 0 ? draft.add_slope(tile, letter, layer, cells) : draft.add(tile, letter);
    // A tile that takes its height from the terrain serves every stamp, however high.
    Tile draped = own;
    draped.on_terrain = true;
    const bool drapes = layer == 0 && !own.ceiling && own.rise == 0;
    std::optional<int> draped_number;
    for (const Cell cell : cells) {
        const bool level = drapes && draft.is_level(cell, placement.floor);
        if (level && !draped_number) {
            draped_number = draft.add(draped, letter);
        }
        draft.put(cell, layer, level ? *draped_number : number);
    }
}

} // namespace

Cell Placement::size() const {
    return quarter_turns % 2 == 0 ? room->size : Cell{room->size.y, room->size.x};
}

Vec2 Placement::point_of(Vec2 point) const {
    Vec2 extent{room->size};
    point.x = mirror ? extent.x - point.x : point.x;
    for (int turn = 0; turn < quarter_turns; ++turn) {
        point = {point.y, extent.x - point.x};
        extent = {extent.y, extent.x};
    }
    return point + Vec2{cell};
}

float Placement::yaw_of(float yaw) const {
    return wrap_degrees((mirror ? -yaw : yaw) + static_cast<float>(quarter_turns) * QUARTER_TURN);
}

Compass Placement::compass_of(Compass compass) const {
    const int index = static_cast<int>(compass);
    return static_cast<Compass>(((mirror ? -index : index) - quarter_turns + 2 * QUARTERS) %
                                QUARTERS);
}

Vault Placement::vault_of(Vault vault) const {
    const Cell first = cell_of(vault.from);
    const Cell last = cell_of(vault.from + vault.size - 1);
    vault.from = glm::min(first, last);
    vault.size = glm::abs(last - first) + 1;
    if (quarter_turns % 2 != 0) {
        std::swap(vault.bay.x, vault.bay.y);
    }
    vault.spring = number_in(number_value(vault.spring + floor));
    vault.crown = number_in(number_value(vault.crown + floor));
    return vault;
}

float level_under(Land& land, const Placement& placement, std::optional<float> floor) {
    const std::vector<Cell> cells = footing_of(placement);
    if (cells.empty()) {
        const Vec2 middle = land.corner(placement.cell) + land.corner(placement.size()) / 2.0F;
        return floor.value_or(land.height_at(middle) + land.plots[land.cell_at(middle)].lift);
    }
    const float lift = land.plots[cells[cells.size() / 2]].lift;
    const float height = floor ? *floor - lift : natural_height(land, cells);
    const int reach = static_cast<int>(WIDEST_BANK / land.cell_size) + 2;
    land.heights.each_within(
        placement.cell - reach, placement.cell + placement.size() + reach, [&](Cell at) {
            float nearest = SKY;
            for (const Cell cell : cells) {
                nearest = std::min(nearest, glm::length(Vec2{at - glm::clamp(at, cell, cell + 1)}));
            }
            land.press(at, height, (nearest - 1) * land.cell_size); // A level cell all round.
        });
    for (const Cell cell : cells) {
        land.plots[cell].lift = lift;
        land.plots[cell].use = Use::Built;
    }
    return height + lift;
}

void stamp_cells(CellDraft& draft, const Placement& placement) {
    const RoomTemplate& room = *placement.room;
    Grid<char> written{room.size, ' '};
    for (std::size_t layer = 0; layer < room.level.layers.size(); ++layer) {
        std::map<char, std::vector<Cell>> cells;
        written.each([&](Cell own) {
            const char letter = room.letter(layer, own);
            const Cell cell = placement.cell_of(own);
            if (letter == ' ' || (letter == '#' && layer > 0)) {
                return;
            }
            const bool is_lowest = std::exchange(written[own], letter) == ' ';
            if (letter == '#') {
                draft.put(cell, 0, CellDraft::ROCK);
                return;
            }
            if (is_lowest && layer > 0) {
                const Tile& tile = room.level.legend.at(std::string{letter});
                draft.roof_over(cell, placement.floor + tile.floor + std::min(tile.rise, 0.0F));
            }
            cells[letter].push_back(cell);
        });
        for (const auto& [letter, places] : cells) {
            stamp_letter(draft, placement, layer, letter, places);
        }
    }
}

} // namespace blobber::generate
