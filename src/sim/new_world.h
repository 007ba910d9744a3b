// How a game begins.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// At the start of `level`, at tick 0, with four heroes, none of them `unfit`; with none given, the
/// ready-made party.
[[nodiscard]] World new_world(const Content& content, const LevelId& level, std::uint64_t seed,
                              std::span<const Hero> heroes = {});

} // namespace blobber
