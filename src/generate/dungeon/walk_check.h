// Proves that what has been put into a dungeon has left its ways open.
#pragma once

#include "content/level.h"

namespace blobber::generate {

/// Of `cells`, the first that a party with every door open could not walk to from the start; or
/// else any floor that it could get to and not walk back from. Nothing if all is well.
[[nodiscard]] std::optional<Cell> first_cut_off(const Level& level, std::span<const Cell> cells);

} // namespace blobber::generate
