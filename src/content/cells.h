// Steps between cells, and the rows of characters that draw them.
#pragma once

#include "content/layout.h"

#include <string>

namespace blobber {

/// From a cell to its four corners, in the order of `Span::floor`.
inline constexpr std::array<Cell, 4> CELL_CORNERS{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
/// One step each way, in the order of Compass.
inline constexpr std::array<Cell, 4> CELL_SIDES{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

[[nodiscard]] inline bool stands_for_rock(char letter) {
    return letter == ' ' || letter == '#';
}

/// Rows may be ragged: what they leave out is a space.
[[nodiscard]] inline char letter_drawn(const std::vector<std::string>& rows, Cell cell) {
    const bool written = cell.y >= 0 && cell.y < std::ssize(rows) && cell.x >= 0 &&
                         cell.x < std::ssize(rows[cell.y]);
    return written ? rows[cell.y][cell.x] : ' ';
}

} // namespace blobber
