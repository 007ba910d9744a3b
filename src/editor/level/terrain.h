// The heights at the corners of a level's cells.
#pragma once

#include "editor/level/cells.h"

namespace blobber::editor {

/// Zero where there is none.
[[nodiscard]] float terrain_at(const Value& level, Cell corner);
void set_terrain(Value& level, Cell corner, float height);

/// Gives the level a terrain of its own size, carrying the old edges outward. The old heights move
/// by `offset`.
void fit_terrain(Value& level, Cell offset = {});

struct Sculpting {
    enum class Way : std::uint8_t { Raise, Lower, Smooth, Level };
    Way way = Way::Raise;
    /// In metres.
    float radius = 5;
};

/// Works the ground round a point by `amount` metres at the most, and makes the cells there follow
/// the terrain.
[[nodiscard]] Result<> sculpt(Value& level, std::size_t layer, Vec2 centre, const Sculpting& how,
                              float amount);

} // namespace blobber::editor
