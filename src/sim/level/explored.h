// Which cells of a level the party has seen, for the map.
#pragma once

#include "content/layout.h"

#include <map>

namespace blobber {

struct Scene;

/// Kept by square of 8 x 8 cells, so that it grows with the walking and not with the level.
struct Explored {
    /// By row and column of the square; a bit for each cell.
    std::map<std::pair<int, int>, std::uint64_t> squares;

    [[nodiscard]] bool has(Cell cell) const;
    void add(Cell cell);
    bool operator==(const Explored&) const = default;
};

/// One tick: now and then, the cells in sight are added.
void explore(Scene& scene);

} // namespace blobber
