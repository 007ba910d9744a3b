// From a plan to cells and vaults.
#pragma once

#include "generate/dungeon/plan.h"

namespace blobber::generate {

/// The level floor of a corridor from one bend to the next, with neither bend nor any stairs.
struct Straight {
    Cell low{};
    Cell high{};
    /// 0 if it runs along x, and 1 along z.
    int axis{};
    float floor{};

    [[nodiscard]] int length() const { return high[axis] - low[axis] + 1; }
};
[[nodiscard]] std::vector<Straight> straights_of(const Passage& passage);

/// The doorway that a passage's barrier stands in.
[[nodiscard]] const Doorway& barred_doorway(const Passage& passage);

/// A level with nothing in it, and its layout. It fails if it needs too many kinds of cell.
[[nodiscard]] Result<Level> carve(const Plan& plan, const Content& content);

} // namespace blobber::generate
