// A carved dungeon while things are being put into it, and which of its floor is still free.
#pragma once

#include "generate/dungeon/plan.h"

namespace blobber::generate {

/// A place at the foot of a wall.
struct WallSpot {
    /// The cell that it is in, or one of them.
    Cell cell{};
    /// On the face of the wall.
    Vec3 at{};
    /// A step away from the wall.
    Cell facing{};

    /// Where a prop stands with its back to the wall.
    [[nodiscard]] Prop backing(const PropTypeId& type, const Content& content) const;
};

/// Cells of a room that bear one mark, as a rectangle.
struct Marked {
    char mark{};
    Cell low{};
    Cell high{};
};

/// The difficulty, but no higher than the kit has loot for.
[[nodiscard]] int grade_of(const DungeonBrief& brief, const DungeonKit& kit);

struct Works {
    Works(const DungeonBrief& asked, const Theme& look, const Content& definitions,
          const Plan& planned, Level carved, Dice& rolls);

    const DungeonBrief& brief;
    const Theme& theme;
    const Content& content;
    const DungeonKit& kit;
    const Plan& plan;
    Dice& dice;
    /// Its layout knows only of cells and pillars.
    Level level;
    /// Floor that has something on it, or must stay clear.
    Grid<char> taken;
    /// Cells whose wall has something on it.
    Grid<char> hung;
    /// Cells that the party must be able to walk to.
    std::vector<Cell> visits;

    [[nodiscard]] int grade() const { return grade_of(brief, kit); }

    /// Null in rock.
    [[nodiscard]] const Span* span(Cell cell) const;
    /// Open, and no slope.
    [[nodiscard]] bool is_level(Cell cell) const;
    [[nodiscard]] bool is_free(Cell cell) const { return is_level(cell) && taken[cell] == 0; }
    /// These two are for open cells.
    [[nodiscard]] Vec3 middle(Cell cell) const { return level.layout.middle(*span(cell)); }
    [[nodiscard]] float headroom(Cell cell) const { return span(cell)->ceiling - middle(cell).y; }

    /// Against the rock that the whole rectangle backs onto; of a corner's two, the longer.
    [[nodiscard]] std::optional<WallSpot> wall_behind(Cell low, Cell high) const;
    /// A chamber's spot with that mark, or else a free one that leaves a way round it, as near to
    /// `near` as can be. It is then taken, and the party must be able to get to it.
    [[nodiscard]] std::optional<WallSpot> claim_wall(const Chamber& chamber, char mark, Vec2 near);
    void take(Cell low, Cell high);
};

/// A rectangle of one capital, focus or nook is one; every other mark is a cell to itself.
[[nodiscard]] std::vector<Marked> marks_of(const Chamber& chamber);

/// Of a step along the grid.
[[nodiscard]] float yaw_along(Cell step);
/// The step along the grid that is nearest to a direction.
[[nodiscard]] Cell step_toward(Vec2 direction);

// The trades, in their order.

/// Doors, locks and keys, the ways in and out, chests and shrines. False if a room has no space.
[[nodiscard]] bool fit_out(Works& works);
/// The props that the rooms' designs mark.
void set_pieces(Works& works);
/// False if there is no room for the guardian.
[[nodiscard]] bool post_monsters(Works& works);
void lay_traps(Works& works);
/// Lamps, railings, hangings and litter.
void dress(Works& works);

} // namespace blobber::generate
