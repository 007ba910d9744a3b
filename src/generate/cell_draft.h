// A level's cells while they are being laid, and the legend that they will need.
#pragma once

#include "base/result.h"
#include "base/value.h"
#include "generate/land.h"

namespace blobber::generate {

class CellDraft {
public:
    /// Stands for a tile in a layer where there is none.
    static constexpr int ROCK = -1;

    /// Solid rock.
    CellDraft(Cell size, float cell_size);
    /// The land, with its bridges.
    explicit CellDraft(const Land& land);

    [[nodiscard]] Cell size() const { return cells_.size(); }
    [[nodiscard]] float cell_size() const { return cell_size_; }
    /// Whether the terrain is this high at all four corners.
    [[nodiscard]] bool is_level(Cell cell, float height) const;
    /// Whether its lowest layer is rock, and every other floor is above `height`.
    [[nodiscard]] bool is_rock_up_to(Cell cell, float height) const;

    /// The number of this tile, which equal tiles share. It gets `letter` if that is free.
    int add(Tile tile, char letter, int variant = 0);
    /// The same for a slope that is to lie on `cells`. A run of one character is one slope, so it
    /// shares no number with a slope that it touches.
    int add_slope(const Tile& tile, char letter, std::size_t layer, std::span<const Cell> cells);

    void put(Cell cell, std::size_t layer, int tile);
    /// Gives the land a ceiling under something with this floor, or fills it if there is no room.
    void roof_over(Cell cell, float floor);

    /// Sets `legend`, `layers` and `terrain`.
    [[nodiscard]] Result<> write_to(Value& level) const;

private:
    struct Known {
        Cover cover;
        Value written;
    };

    [[nodiscard]] int tile_at(Cell cell, std::size_t layer) const;
    /// A character for each tile, or zero for one that no cell uses.
    [[nodiscard]] Result<std::string> choose_letters() const;

    float cell_size_;
    std::optional<Grid<float>> terrain_;
    /// The tile in each layer, from the lowest up.
    Grid<std::vector<int>> cells_;
    std::size_t layers_ = 1;
    std::vector<Known> tiles_;
    std::map<std::pair<std::string, int>, int> numbers_;
};

} // namespace blobber::generate
