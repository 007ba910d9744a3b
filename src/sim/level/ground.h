// What is underfoot.
#pragma once

#include "content/level.h"

namespace blobber {

/// Null in rock.
[[nodiscard]] inline const Tile* tile_at(const Level& level, Vec3 feet) {
    const Span* span = level.layout.span_at(feet);
    return span != nullptr ? &level.tile_of(*span) : nullptr;
}

/// Of the liquid there, if any. On terrain it follows the ground.
[[nodiscard]] inline std::optional<float> surface_at(const Level& level, Vec3 feet) {
    const Tile* tile = tile_at(level, feet);
    if (tile == nullptr || tile->liquid.empty()) {
        return std::nullopt;
    }
    return tile->on_terrain
               ? level.layout.floor_at(*level.layout.span_at(feet), flat(feet)) + tile->liquid_depth
               : tile->surface();
}

[[nodiscard]] inline bool wading(const Level& level, Vec3 feet) {
    return surface_at(level, feet) > feet.y;
}

} // namespace blobber
