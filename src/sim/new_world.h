// How a game begins.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// The ready-made party at the start of `level`, at tick 0.
[[nodiscard]] World new_world(const Content& content, const LevelId& level, std::uint64_t seed);

} // namespace blobber
