// A draft as the legend, layers and terrain of a level file.
#include "generate/cell_draft.h"
#include "generate/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace blobber::generate {
namespace {

/// All printable ASCII but rock, and the two that JSON would escape, which would skew a row.
constexpr std::string_view LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                     "0123456789!$%&'()*+,-./:;<=>?@[]^_`{|}~";

Value terrain_value(const Grid<float>& terrain) {
    Value::List rows(terrain.size().y);
    terrain.each([&](Cell at) { rows[at.y].append(number_value(terrain[at])); });
    return {std::move(rows)};
}

} // namespace

Result<std::string> CellDraft::choose_letters() const {
    std::vector<bool> used(tiles_.size());
    cells_.each([&](Cell cell) {
        for (const int tile : cells_[cell]) {
            if (tile != ROCK) {
                used[tile] = true;
            }
        }
    });
    if (const auto count = std::ranges::count(used, true); count > std::ssize(LETTERS)) {
        return failure(fmt::format(
            "the level needs {} kinds of cell, and a legend has room for {}; stand stamps on "
            "flats of one \"floor\", and use fewer heights of cliff",
            count, LETTERS.size()));
    }
    std::string free{LETTERS};
    std::string letters(tiles_.size(), '\0');
    for (const bool wished : {true, false}) {
        for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
            const std::size_t pick = wished ? free.find(tiles_[tile].cover.letter) : 0;
            if (used[tile] && letters[tile] == '\0' && pick != std::string::npos) {
                letters[tile] = free[pick];
                free.erase(pick, 1);
            }
        }
    }
    return letters;
}

Result<> CellDraft::write_to(Value& level) const {
    const Result<std::string> letters = choose_letters();
    if (!letters) {
        return failure(letters.error());
    }
    Value legend{Value::Object{}};
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
        if (const char letter = (*letters)[tile]; letter != '\0') {
            legend[std::string{letter}] = tiles_[tile].written;
        }
    }
    Value::List layers(layers_);
    for (std::size_t layer = 0; layer < layers_; ++layer) {
        for (int row = 0; row < size().y; ++row) {
            std::string text;
            for (int column = 0; column < size().x; ++column) {
                const int tile = tile_at({column, row}, layer);
                text += tile != ROCK ? (*letters)[tile] : layer == 0 ? '#' : ' ';
            }
            text.erase(text.find_last_not_of(' ') + 1);
            layers[layer].append({std::move(text)});
        }
    }
    level["legend"] = std::move(legend);
    level["layers"] = {std::move(layers)};
    if (terrain_) {
        level["terrain"] = terrain_value(*terrain_);
    }
    return {};
}

} // namespace blobber::generate
