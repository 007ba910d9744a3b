// How large a level may be. docs/limits.md states these.
#pragma once

#include "content/flaw.h"
#include "content/level.h"

namespace blobber {

inline constexpr std::size_t MAX_LEVEL_LAYERS = 16;
inline constexpr std::size_t MAX_LEVEL_SPANS = 1'000'000;
/// Of each kind: props, fixtures, bays of vaults and so on.
inline constexpr std::size_t MAX_LEVEL_THINGS = 100'000;

/// The columns and rows that its layers cover.
[[nodiscard]] Cell size_in_cells(const Level& level);

/// One for each limit that it passes. It only counts, so it is quick however large the level is.
[[nodiscard]] Flaws limits_passed(const Level& level);

} // namespace blobber
