// What is underfoot.
#pragma once

#include "content/level.h"

namespace blobber {

/// Null in rock.
[[nodiscard]] inline const Tile* tile_at(const Level& level, Vec3 feet) {
    const Span* span = level.layout.span_at(feet);
    return span != nullptr ? &level.legend.at(std::string{span->tile}) : nullptr;
}

[[nodiscard]] inline bool wading(const Level& level, Vec3 feet) {
    const Tile* tile = tile_at(level, feet);
    return tile != nullptr && !tile->liquid.empty() && feet.y < tile->surface();
}

} // namespace blobber
