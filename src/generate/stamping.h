// Puts a room template into a level: turned, mirrored, moved, and with names of its own.
#pragma once

#include "generate/cell_draft.h"
#include "generate/room_template.h"

namespace blobber::generate {

struct Placement {
    /// Prefixes the names of its things.
    std::string name;
    const RoomTemplate* room{};
    /// Its north-west cell, once it is turned.
    Cell cell{};
    /// Where the template's height 0 goes.
    float floor{};
    /// To the left, from 0 to 3.
    int quarter_turns{};
    bool mirror = false;

    /// In cells, once it is turned.
    [[nodiscard]] Cell size() const;
    /// Where a point of the template goes. Both are measured in cells.
    [[nodiscard]] Vec2 point_of(Vec2 point) const;
    [[nodiscard]] Cell cell_of(Cell own) const { return Cell{point_of(Vec2{own} + 0.5F)}; }
    [[nodiscard]] float yaw_of(float yaw) const;
    [[nodiscard]] Compass compass_of(Compass compass) const;
    [[nodiscard]] Vault vault_of(Vault vault) const;
};

/// Levels the land under the template's lowest layer, and answers how high it then is.
float level_under(Land& land, const Placement& placement, std::optional<float> floor);

/// The placement must lie inside the draft. A space in its lowest layer leaves what is there.
void stamp_cells(CellDraft& draft, const Placement& placement);

/// Adds its vaults, lights, props and all named things to a level's JSON. Faults in them will
/// point at `position`. It fails on a name that the level already has.
[[nodiscard]] Result<> stamp_things(Value& level, const Placement& placement, Position position);

} // namespace blobber::generate
