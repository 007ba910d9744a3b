// A dungeon before it has cells: rooms in their places, and the passages between them.
#pragma once

#include "generate/dungeon/dungeon.h"
#include "generate/stamping.h"

#include <memory>

namespace blobber::generate {

/// Doorways differ in height by whole storeys, so that rooms can share kinds of cell.
inline constexpr float STOREY = 1.5F;
/// What stairs climb in a cell, at most.
inline constexpr float STAIR_RISE = 0.75F;

enum class Prize : std::uint8_t { None, Key, Lever };

struct Chamber {
    /// Prefixes the names of its things.
    std::string name;
    RoomUse use{};
    const RoomDesign* design{};
    const Finish* finish{};
    /// The design in its finish, which `placement` points to.
    std::shared_ptr<const RoomTemplate> cells;
    Placement placement;
    /// Those of its doorways that are still walled up.
    std::vector<Doorway> spare;
    /// How many locks lie between it and the entrance.
    int zone{};
    /// How many rooms lie between it and the way from the entrance to the goal.
    int detour{};
    /// Opens the lock that leads out of its zone.
    Prize prize = Prize::None;

    /// Calls `action(cell, own)` for each open cell, as the level and as the design know it.
    template <class Action>
    void each_cell(Action action) const {
        for_cells({}, design->size() - 1, [&](Cell own) {
            if (design->tile(own)) {
                action(placement.cell_of(own), own);
            }
        });
    }
    /// In cells.
    [[nodiscard]] Vec2 middle() const {
        return Vec2{placement.cell} + Vec2{placement.size()} / 2.0F;
    }
    [[nodiscard]] int area() const { return (design->size().x - 2) * (design->size().y - 2); }
};

enum class Barrier : std::uint8_t {
    None,
    Door,
    /// These two stand at the near end, and open to a key and to a distant lever.
    Lock,
    Gate,
    /// It stands at the far end, with its lever behind it.
    Shortcut,
    Secret,
};

/// A corridor is two cells wide, so each of its places is a square of four, known by the
/// north-west one.
using Bends = std::vector<Cell>;

struct Passage {
    /// Indexes of chambers. The party comes to `from` first, or in a loop as soon.
    int from{};
    int to{};
    Doorway near;
    Doorway far;
    /// With both ends; empty where two rooms share a doorway.
    Bends bends;
    const Finish* finish{};
    Barrier barrier = Barrier::None;
};

struct Plan {
    /// The entrance is first. Each other is the `to` of the passage before its own index.
    std::vector<Chamber> chambers;
    std::vector<Passage> passages;
    Cell size{};

    /// The doorway by which the party first comes into a chamber that is not the entrance.
    [[nodiscard]] const Doorway& way_into(int chamber) const { return passages[chamber - 1].far; }
    /// All of a chamber's doorways that are open.
    [[nodiscard]] std::vector<Doorway> doorways_of(int chamber) const;
};

/// Nothing if the rooms would not fit together; other dice may do better.
[[nodiscard]] std::optional<Plan> plan_dungeon(const DungeonBrief& brief, const Theme& theme,
                                               const Content& content, Dice& dice);

} // namespace blobber::generate
