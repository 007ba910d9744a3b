#include "content/generating/theme.h"

#include "base/fields.h"

namespace blobber {
namespace {

constexpr Limits PICKS{1, 1000};

void describe_grades(Fields& fields, Grades& grades) {
    constexpr Limits GRADE{1, MOST_DIFFICULTY};
    fields.optional("from", grades.from, "The least difficulty at which it is met.", GRADE);
    fields.optional("to", grades.to, "The greatest.", GRADE);
    if (grades.from > grades.to) {
        fields.fault(R"("from" is above "to")");
    }
}

} // namespace

std::span<const std::string_view> names_of(Mount /*mount*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"floor", "wall", "ceiling"};
    return NAMES;
}

void describe(Fields& fields, Ornament& ornament) {
    fields.required("type", ornament.type, "What it is.");
    fields.optional("weight", ornament.weight, "How often it is picked; 10, if left out.", PICKS);
    fields.optional("mount", ornament.mount, "What it stands on, backs onto or hangs from.");
    fields.optional("height", ornament.height, "Raises it.", metres(-10, 10));
    fields.optional("headroom", ornament.headroom, "It is left out under a lower ceiling.",
                    metres(0, 30));
    fields.optional("strewn", ornament.strewn, "It lies at any angle, among others of its set.");
}

void describe(Fields& fields, Finish& finish) {
    fields.required("floor", finish.floor, "Underfoot.");
    fields.required("wall", finish.wall, "Of its walls.");
    fields.optional("ceiling", finish.ceiling, "The walls', if left out.");
    fields.optional("accent", finish.accent, "Of a dais or an aisle; the floor's, if left out.");
    fields.optional("bed", finish.bed, "Of a pool; the floor's, if left out.");
    fields.optional("liquid", finish.liquid, "Lies ankle deep in a pool.");
    fields.optional("trim", finish.trim,
                    "Of ribs and pillars. Without it there are none, and stairs are ramps.");
    fields.optional("vault", finish.vault, "Replaces the kind of every vault.");
    fields.optional("glow", finish.glow, "A soft light in the middle of the room.", {0, 100});
    fields.optional("props", finish.props, "In place of the theme's sets of these names.");
}

void describe(Fields& fields, Troop& troop) {
    fields.required("monsters", troop.monsters, "How often each is picked.", PICKS);
    describe_grades(fields, troop);
    fields.optional("vigil", troop.vigil, "Whether they keep watch, sleep or lie in ambush.");
    if (troop.monsters.empty()) {
        fields.fault(R"(this needs something in "monsters")");
    }
}

void describe(Fields& fields, Snare& snare) {
    fields.required("type", snare.type, "What it is.");
    describe_grades(fields, snare);
    fields.optional("every", snare.every, "It goes off this often, and is only put in rooms.",
                    seconds(0.2));
}

void describe(Fields& fields, Theme& theme) {
    fields.required("names", theme.names, "For its levels; one is picked.");
    fields.required("kit", theme.kit, "Its doors, keys, chests and budgets.");
    fields.optional("atmosphere", theme.atmosphere, "Light, weather and sound.");
    fields.required("finishes", theme.finishes, "By the names that rooms ask for.");
    fields.required("passages", theme.passages, "The finishes of corridors.");
    fields.optional("props", theme.props,
                    "Sets, by the names that rooms ask for. `lamp`, `ornament`, `litter`, "
                    "`clutter`, `railing`, `frame` and `tell` are placed unasked.");
    fields.required("troops", theme.troops, "Each fight is drawn from one of them.");
    fields.optional("guardians", theme.guardians, "One monster of one of them holds the way on.");
    fields.optional("traps", theme.traps, "For corridors, and for rooms that mark some.");
    fields.optional("notes", theme.notes, "What is written on its walls.");
    if (theme.names.empty() || theme.passages.empty()) {
        fields.fault(R"(a theme needs something in "names" and in "passages")");
    }
}

void describe(Fields& fields, KitPiece& piece) {
    fields.required("type", piece.type, "What it is.");
    fields.optional("name", piece.name, "Replaces the type's.");
    fields.optional("refusal", piece.refusal, "Said while it is shut. `{key}` is the key's name.");
    fields.optional("effects", piece.effects, "Beside those that make it work.");
}

void describe(Fields& fields, DungeonKit& kit) {
    fields.required("way_back", kit.way_back, "On the wall of the entrance.");
    fields.required("way_on", kit.way_on, "On the wall of the goal.");
    fields.required("door", kit.door, "Fills one cell, 2.6 m high.");
    fields.required("lock", kit.lock, "Fills two cells, 3.2 m high, and takes a key.");
    fields.required("key_stand", kit.key_stand, "Gives a key.");
    fields.required("gate", kit.gate, "As large as a lock, and opened from another room.");
    fields.required("gate_lever", kit.gate_lever, "Opens it.");
    fields.required("shortcut", kit.shortcut, "Likewise, but opened from just behind.");
    fields.required("shortcut_lever", kit.shortcut_lever, "Opens it.");
    fields.required("secret", kit.secret, "As large as a door.");
    fields.required("chest", kit.chest, "Holds gold and loot.");
    fields.required("shrine", kit.shrine, "In the entrance and the refuge.");
    fields.required("font", kit.font, "In the refuge.");
    fields.required("note", kit.note, "On a wall, with one of the theme's `notes`.");
    fields.required("pedestal", kit.pedestal, "What the key's stand is on.");
    fields.required("keys", kit.keys, "One for each lock of a level.");
    fields.required("guardians_key", kit.guardians_key, "Opens a way on that is guarded.");
    fields.required("tells", kit.tells, "One is said in front of each secret.");
    fields.required("victory", kit.victory, "The ending of a dungeon that leads nowhere.");
    fields.required("loot", kit.loot, "For chests: a table for each difficulty from 1.");
    fields.required("fight", kit.fight, "What a room's monsters are worth, in experience.",
                    {1, 1e5});
    fields.required("fight_step", kit.fight_step, "Added for each difficulty that has a table.",
                    {0, 1e4});
    fields.required("gold", kit.gold, "In a chest, times the difficulty.", {0, 1e4});
    fields.required("secret_experience", kit.secret_experience,
                    "For finding one, times the difficulty.", {0, 1e4});
    fields.required("menace_step", kit.menace_step,
                    "Added to the level's `menace` for each difficulty past the tables.",
                    {0, 100, Unit::Percent});
    if (kit.keys.empty() || kit.tells.empty() || kit.loot.empty()) {
        fields.fault(R"(a kit needs something in "keys", "tells" and "loot")");
    }
}

} // namespace blobber
