#include "sim/world_fields.h"

#include "base/field_hasher.h"
#include "content/generating/theme.h"
#include "content/level.h"
#include "content/rules.h"

namespace blobber {
namespace {

struct SeenSquare {
    int row{};
    int column{};
    std::uint64_t cells{};
};

void describe(Fields& fields, SeenSquare& square) {
    fields.required("row", square.row, "Counted in squares.", {-MAX_LEVEL_CELLS, MAX_LEVEL_CELLS});
    fields.required("column", square.column, "Likewise.", {-MAX_LEVEL_CELLS, MAX_LEVEL_CELLS});
    fields.required("cells", square.cells, "A bit for each, in hexadecimal.");
}

} // namespace

std::span<const std::string_view> names_of(Outcome /*outcome*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"playing", "victory", "defeat"};
    return NAMES;
}

std::span<const std::string_view> names_of(Difficulty /*difficulty*/) {
    static constexpr std::array<std::string_view, 3> NAMES{"easy", "normal", "hard"};
    return NAMES;
}

std::span<const std::string_view> names_of(ActorId::Side /*side*/) {
    static constexpr std::array<std::string_view, 4> NAMES{"nobody", "member", "monster",
                                                           "servant"};
    return NAMES;
}

void describe(Fields& fields, ActorId& actor) {
    fields.required("side", actor.side, "Whose it is.");
    fields.required("number", actor.number, "A slot or a monster's id.",
                    actor.is_member() ? Limits{0, PARTY_SIZE - 1} : COUNT);
}

void describe(Fields& fields, Recovery& recovery) {
    fields.required("debt", recovery.debt, "In hundredths of a tick.", {-1e6, 1e12});
    fields.required("ready_since", recovery.ready_since, "When it was last paid off.");
}

void describe(Fields& fields, Affliction& affliction) {
    fields.required("type", affliction.type, "What it is.");
    fields.required("since", affliction.since, "When it began.");
    fields.required("until", affliction.until, "When it ends; null until it is cured.");
}

void describe(Fields& fields, Actor& actor) {
    fields.required("max_health", actor.max_health, "When whole.", {1, POINTS.max});
    fields.required("health", actor.health, "Now.", {0, static_cast<double>(actor.max_health)});
    fields.required("recovery", actor.recovery, "What it owes for its last action.");
    fields.required("afflictions", actor.afflictions, "What it suffers.");
}

void describe(Fields& fields, Body& body) {
    fields.required("position", body.position, "The middle of its base.", COORDINATE);
    fields.required("vertical_speed", body.vertical_speed, "Upward.", {-1000, 1000});
    fields.required("grounded", body.grounded, "False in the air.");
}

void describe(Fields& fields, Pile& pile) {
    fields.required("id", pile.id, "Unique in the game.", COUNT);
    fields.required("position", pile.position, "On the floor.", COORDINATE);
    fields.required("items", pile.items, "What was dropped.");
}

void describe(Fields& fields, Force& force) {
    constexpr Limits STAT{-1e6, 1e6, Unit::Percent};
    fields.required("power", force.power, "Multiplies damage and healing.", POWER);
    fields.required("critical", force.critical, "The striker's.", STAT);
    fields.required("pierce", force.pierce, "The striker's.", STAT);
    fields.required("leech", force.leech, "The striker's.", STAT);
}

void describe(Fields& fields, Patch& patch) {
    fields.required("id", patch.id, "Unique in the game.", COUNT);
    fields.required("source", patch.source, "Who laid it.");
    fields.required("cause", patch.cause, "The name of the trap that did.");
    fields.required("position", patch.position, "Its middle.", COORDINATE);
    fields.required("since", patch.since, "When it was laid.");
    fields.required("strike", patch.strike, "What it does each second.");
    fields.required("force", patch.force, "How hard.");
}

void describe(Fields& fields, Explored& explored) {
    std::vector<SeenSquare> squares;
    for (const auto& [place, cells] : explored.squares) {
        squares.push_back({place.first, place.second, cells});
    }
    fields.required("squares", squares, "Of 8 x 8 cells.");
    for (std::size_t index = 0; fields.loading() && index < squares.size(); ++index) {
        explored.squares[{squares[index].row, squares[index].column}] = squares[index].cells;
    }
}

void describe(Fields& fields, Shot& shot) {
    fields.required("id", shot.id, "Unique in the game.", COUNT);
    fields.required("source", shot.source, "Who loosed it.");
    fields.required("cause", shot.cause, "The name of the trap that did.");
    fields.required("position", shot.position, "Of its tip.", COORDINATE);
    fields.required("direction", shot.direction, "A unit vector.", UNIT_VECTOR);
    fields.required("life", shot.life, "Ticks of flight left.", {0, 1e4});
    fields.required("strike", shot.strike, "What flies, and what it does on a hit.");
    fields.required("force", shot.force, "How hard.");
}

void describe(Fields& fields, Sale& sale) {
    fields.required("item", sale.item.number, "The id of a stack that the shop holds.", COUNT);
    fields.required("count", sale.count, "How many of it were sold.", {1, 1e9});
    fields.required("price", sale.price, "What each fetched.", COUNT);
}

void describe(Fields& fields, MapNote& note) {
    fields.required("at", note.at, "On the plan: x, z.", COORDINATE);
    fields.required("text", note.text, "The player's words.");
}

void describe(Fields& fields, QuestState& quest) {
    fields.required("stage", quest.stage, "The one that it is at; empty once it is done.");
    fields.required("passed", quest.passed, "Those before it.");
    fields.required("since", quest.since, "When it last changed.");
}

void describe(Fields& fields, FixtureState& fixture) {
    fields.required("open", fixture.open, "Where it is going.");
    fields.required("progress", fixture.progress, "Ticks from shut.");
    fields.required("used", fixture.used, "Has been used by hand.");
    fields.required("spotted", fixture.spotted, "Perception has found it.");
    fields.required("items", fixture.items, "What it holds or sells, once it has been used.");
    fields.required("sales", fixture.sales, "What can be bought back.");
    fields.required("reverts_at", fixture.reverts_at, "When it goes back to its other position.");
}

void describe(Fields& fields, TrapState& trap) {
    fields.required("fires_at", trap.fires_at, "When it goes off, once it has warned.");
    fields.required("fired_at", trap.fired_at, "When it last went off.");
    fields.required("spotted", trap.spotted, "Perception has found it.");
    fields.required("disarmed", trap.disarmed, "It will not go off again.");
}

void describe(Fields& fields, LevelState& level) {
    fields.required("monsters", level.monsters, "The living.");
    fields.required("corpses", level.corpses, "The dead.");
    fields.required("shots", level.shots, "In the air.");
    fields.required("servants", level.servants, "Conjured for the party.");
    fields.required("patches", level.patches, "Lingering on the ground.");
    fields.required("piles", level.piles, "Dropped by the party.");
    fields.required("explored", level.explored, "What the map shows.");
    fields.required("notes", level.notes, "The player's own, on the map.");
    fields.required("fixtures", level.fixtures, "By name.");
    fields.required("traps", level.traps, "By name.");
    fields.required("triggers", level.triggers, "Whether each has fired.");
    fields.required("tended", level.tended, "Up to when its routines have run.");
}

void describe(Fields& fields, DiceStreams& dice) {
    fields.required("seed", dice.seed, "The game's.");
    fields.required("monster_size", dice.monster_size, "Heights.");
    fields.required("weapons", dice.weapons, "Victims, hits and damage.");
    fields.required("remedies", dice.remedies, "Health and mana regained.");
    fields.required("afflictions", dice.afflictions, "Whether one takes hold.");
    fields.required("minds", dice.minds, "Monsters' whims.");
    fields.required("loot", dice.loot, "What is found, and its enchantments.");
    fields.required("routines", dice.routines, "Whether one that is a chance happens.");
}

void describe(Fields& fields, Timer& timer) {
    fields.required("due", timer.due, "When it next comes; null if it is not going.");
    fields.required("triggered", timer.triggered, "When it last came.");
}

void describe_story(Fields& fields, World& world) {
    fields.required("level", world.level, "Where the party is.");
    fields.required("outcome", world.outcome, "How the game stands.");
    fields.required("difficulty", world.difficulty, "How hard harm falls on the party.");
    fields.required("flags", world.flags, "The story so far.");
    fields.required("said", world.said, "Each topic asked about, as `PERSON/TOPIC`.");
    fields.required("quests", world.quests, "Those that have begun.");
    fields.required("last_id", world.last_id, "The last given to anything but an item.", COUNT);
    fields.required("last_item", world.last_item, "The last id given to an item.", COUNT);
    fields.required("artefacts", world.artefacts, "Those that are never rolled again.");
    fields.required("slain", world.slain, "Monsters so far.", COUNT);
    fields.required("lore", world.lore, "What is known of each type of monster met.");
    fields.required("deepest", world.deepest, "How far down each descent the party has been.",
                    {1, MOST_DIFFICULTY});
}

void describe(Fields& fields, World& world) {
    describe_story(fields, world);
    fields.required("now", world.now, "Ticks since the game began.");
    fields.required("dice", world.dice, "The state of each stream.");
    fields.required("timers", world.timers, "How each timed event stands.");
    fields.required("party", world.party, "The heroes and their body.");
    fields.required("pack", world.party.pack, "What they carry.");
    fields.required("levels", world.levels, "Each that it has visited.");
    fields.required("floor", world.floor, "The latest of a descent.");
}

std::string hash(const World& world) {
    FieldHasher hasher;
    hasher.add(world);
    return hasher.hash();
}

} // namespace blobber
