// What a generated dungeon is built of, dressed with and held by.
#pragma once

#include "content/level.h"

namespace blobber {

inline constexpr int MOST_DIFFICULTY = 9999;

enum class Mount : std::uint8_t { Floor, Wall, Ceiling };
std::span<const std::string_view> names_of(Mount);

/// One choice of a set of props.
struct Ornament {
    PropTypeId type;
    int weight = 10;
    Mount mount = Mount::Floor;
    /// Over the floor.
    float height{};
    /// The least room that it needs, from floor to ceiling.
    float headroom{};
    /// It lies at any angle, among others of its set.
    bool strewn = false;
};
using PropSets = std::map<std::string, std::vector<Ornament>>;

/// The materials and light of one kind of room.
struct Finish {
    MaterialId floor;
    MaterialId wall;
    /// These three are the wall's, the floor's and the floor's if they are empty.
    MaterialId ceiling;
    MaterialId accent;
    MaterialId bed;
    MaterialId liquid;
    /// Without one, it is a cave: it has no vaults, and ramps for stairs.
    MaterialId trim;
    std::optional<VaultKind> vault;
    Colour glow{};
    /// In place of the theme's sets of these names.
    PropSets props;
};

/// The difficulties at which something is met, both included.
struct Grades {
    int from = 1;
    int to = MOST_DIFFICULTY;

    [[nodiscard]] bool include(int difficulty) const {
        return from <= difficulty && difficulty <= to;
    }
};

/// Monsters that are found together.
struct Troop : Grades {
    std::map<MonsterTypeId, int> monsters;
    Vigil vigil = Vigil::Awake;
};

struct Snare : Grades {
    TrapTypeId type;
    std::optional<Ticks> every;
};

struct Theme {
    std::vector<std::string> names;
    KitId kit;
    Atmosphere atmosphere;
    std::map<std::string, Finish> finishes;
    /// The finishes of corridors.
    std::vector<std::string> passages;
    PropSets props;
    std::vector<Troop> troops;
    std::vector<Troop> guardians;
    std::vector<Snare> traps;
    std::vector<std::string> notes;
};

/// A fixture that has yet to be given a place.
struct KitPiece {
    PropTypeId type;
    std::string name;
    std::string refusal;
    Effects effects;
};

/// The working parts and the budgets that themes share.
struct DungeonKit {
    KitPiece way_back;
    KitPiece way_on;
    KitPiece door;
    KitPiece lock;
    KitPiece key_stand;
    KitPiece gate;
    KitPiece gate_lever;
    KitPiece shortcut;
    KitPiece shortcut_lever;
    KitPiece secret;
    KitPiece chest;
    KitPiece shrine;
    KitPiece font;
    KitPiece note;
    /// What the key's stand is on.
    PropTypeId pedestal;
    std::vector<ItemId> keys;
    ItemId guardians_key;
    std::vector<std::string> tells;
    std::string victory;

    /// A table for each difficulty. Past the last, `menace_step` makes things harder.
    std::vector<LootId> loot;
    /// In experience, at difficulty 1, and for each further one.
    int fight{};
    int fight_step{};
    /// These two are for each step of difficulty.
    int gold{};
    int secret_experience{};
    int menace_step{};
};

void describe(Fields& fields, Troop& troop);
void describe(Fields& fields, Theme& theme);
void describe(Fields& fields, DungeonKit& kit);

} // namespace blobber
