#include "save/sections.h"

#include "sim/world_fields.h"

namespace blobber {
namespace {

constexpr Limits SLOT{0, PARTY_SIZE - 1};
constexpr Limits CARRY{0, Rate::WHOLE - 1};
constexpr double TOP_RATE = REST_RATE.thousandths;

/// Two views of a Game, each one section.
struct ClockSection {
    Game& game;
};
struct StorySection {
    World& world;
};

void describe(Fields& fields, ClockSection& section) {
    GameClock& clock = section.game.clock;
    fields.required("now", section.game.world.now, "Ticks since the game began.");
    fields.required("running", clock.running, "False in turn mode.");
    fields.required("time_scale", clock.time_scale.thousandths,
                    "Thousandths of a tick a step, in real time.", {1, TOP_RATE});
    fields.required("stepped_rate", clock.stepped_rate.thousandths, "The same, in turn mode.",
                    {0, TOP_RATE});
    fields.required("carry", clock.carry, "Thousandths of a tick not yet spent.", CARRY);
    fields.required("flush", section.game.turns.flush, "Shots flying on a held clock.");
    fields.required("hourglass", section.game.hourglass.charges, "Its charges.", {0, 20});
}

void describe(Fields& fields, StorySection& section) {
    describe_story(fields, section.world);
}

} // namespace

std::span<const std::string_view> names_of(Need /*need*/) {
    static constexpr std::array<std::string_view, 2> NAMES{"health", "mana"};
    return NAMES;
}

std::span<const std::string_view> names_of(Press /*press*/) {
    static constexpr auto NAMES = std::to_array<std::string_view>(
        {"attack",   "wait",        "everybody",    "cast",        "drink-healing", "drink-mana",
         "jump",     "interact",    "toggle-turns", "member-1",    "member-2",      "member-3",
         "member-4", "next-member", "next-spell",   "next-caster", "next-patient",  "next-target",
         "guard",    "ability-1",   "ability-2",    "change-rank", "study"});
    static_assert(NAMES.size() == static_cast<std::size_t>(Press::Study) + 1);
    return NAMES;
}

void describe(Fields& fields, Flush& flush) {
    fields.required("steps", flush.steps, "Since it began.", {0, 1e6});
    fields.required("carry", flush.carry, "Thousandths of a flush tick not yet spent.", CARRY);
}

void describe(Fields& fields, Choices& choices) {
    fields.required("aim", choices.aim, "The camera.");
    fields.required("presses", choices.presses, "Not yet acted on.");
    fields.required("unseen_stride", choices.unseen_stride, "Movement not yet acted on.");
    fields.required("member", choices.member, "Picked to act next.", SLOT);
    fields.required("patient", choices.patient, "Picked to be healed.", SLOT);
    fields.required("caster", choices.caster, "Picked to cast.", SLOT);
    fields.required("spell", choices.spell, "An index of the caster's spells.", COUNT);
    fields.required("everybody", choices.everybody, "Still to attack for Everybody.", SLOT);
    fields.required("cast_next", choices.cast_next, "The caster casts once ready.");
    fields.required("drink_next", choices.drink_next, "A potion is drunk once anyone is ready.");
}

void describe(Fields& fields, Carried& carried) {
    describe(fields, carried.stack);
    fields.required("order", carried.order, "Its place in the pack.", COUNT);
}

void describe(Fields& fields, Sections& sections) {
    World& world = sections.game.world;
    ClockSection clock{sections.game};
    StorySection story{world};
    fields.required("clock", clock, "Time, and how it is being played.");
    fields.required("dice", world.dice, "The state of each stream.");
    fields.required("story", story, "Where the game stands.");
    fields.required("timers", world.timers, "How each timed event stands, by its id.");
    fields.required("party", world.party, "The heroes, their gear and their body.");
    fields.required("pack", sections.pack, "What they carry, by `#id`.");
    fields.required("keycards", sections.keycards, "The pack's keycards, likewise.");
    fields.required("choices", sections.game.choices, "What the player has picked.");
    fields.required("monsters", sections.monsters, "The living, by name or `#id`.");
    fields.required("corpses", sections.corpses, "The dead, likewise.");
    fields.required("shots", sections.shots, "In the air, by `#id`.");
    fields.required("servants", sections.servants, "Conjured for the party, by `#id`.");
    fields.required("patches", sections.patches, "Blasts that linger, by `#id`.");
    fields.required("piles", sections.piles, "What the party has dropped, by `#id`.");
    fields.required("doors", sections.doors, "Fixtures that block until they are open.");
    fields.required("chests", sections.chests, "Other fixtures that open once.");
    fields.required("fixtures", sections.fixtures, "The rest: levers, lifts, things to read.");
    fields.required("traps", sections.traps, "By name.");
    fields.required("triggers", sections.triggers, "Whether each has fired.");
    fields.required("explored", sections.explored, "What the map shows.");
    fields.required("notes", sections.notes, "What the player has written on it.");
    fields.required("tended", sections.tended, "Up to when each level's routines have run.");
    fields.required("floor", world.floor, "The latest of a descent that the party went down to.");
}

} // namespace blobber
