#include "sim/world_fields.h"

#include "base/digest.h"
#include "base/field_writer.h"
#include "base/json.h"
#include "content/rules.h"

#include <fmt/core.h>

namespace blobber {
namespace {

constexpr Limits UNIT{-1.001, 1.001};
constexpr Limits POINTS{0, 1e6};
constexpr Limits SIZE = metres(0.01, 8);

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
    static constexpr std::array<std::string_view, 3> NAMES{"nobody", "member", "monster"};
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
    fields.required("until", affliction.until, "When it ends.");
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

void describe(Fields& fields, Aim& aim) {
    fields.required("yaw", aim.yaw, "0 is north, 90 is west.", ANGLE);
    fields.required("pitch", aim.pitch, "Upward.", {-90, 90, Unit::Degrees});
}

void describe(Fields& fields, Stride& stride) {
    fields.required("forward", stride.forward, "Of full speed.", {-100, 100, Unit::Percent});
    fields.required("right", stride.right, "Of full speed.", {-100, 100, Unit::Percent});
    fields.required("run", stride.run, "Running, not walking.");
}

void describe(Fields& fields, Member& member) {
    fields.required("hero", member.hero, "Their definition.");
    fields.required("name", member.name, "What the player sees.");
    describe(fields, member.actor);
    fields.required("max_mana", member.max_mana, "When full.", POINTS);
    fields.required("mana", member.mana, "Now.", {0, static_cast<double>(member.max_mana)});
    fields.required("weapon", member.weapon, "In the main hand.");
    fields.optional("off_hand", member.off_hand, "Empty for nothing.");
    fields.optional("bow", member.bow, "Empty for none.");
    fields.required("spells", member.spells, "What they know.");
    fields.required("second_hit", member.second_hit, "When the off hand strikes.");
}

void describe(Fields& fields, Party& party) {
    fields.required("members", party.members, "By slot.");
    fields.required("pack", party.pack, "Counts of items.", {1, COUNT.max});
    describe(fields, party.body);
    describe(fields, party.aim);
    fields.required("stride", party.stride, "The movement wanted.");
    fields.required("since_step", party.since_step, "Walked since the last footstep.", metres());
    fields.required("noise", party.noise, "How far its last noise carries.", metres());
    fields.required("noise_until", party.noise_until, "When that dies away.");
    fields.required("unharmable", party.unharmable, "The `god` cheat.");
    if (party.members.size() != PARTY_SIZE) {
        fields.fault("a party has four members");
    }
}

void describe(Fields& fields, WindUp& wind_up) {
    fields.required("spell", wind_up.spell, "What is coming.");
    fields.required("since", wind_up.since, "When it began.");
    fields.required("until", wind_up.until, "When it is released.");
}

void describe(Fields& fields, Monster& monster) {
    fields.required("id", monster.id.number, "Unique in the game.", COUNT);
    fields.required("type", monster.type, "What it is.");
    describe(fields, monster.actor);
    fields.required("spell_recovery", monster.spell_recovery, "What it owes for its last spell.");
    fields.required("wind_up", monster.wind_up, "The spell that it is gathering.");
    fields.required("next_spell", monster.next_spell, "An index of its type's spells.", COUNT);
    describe(fields, monster.body);
    fields.required("radius", monster.body.radius, "Of its cylinder.", SIZE);
    fields.required("height", monster.body.height, "Of its cylinder.", SIZE);
    fields.required("facing", monster.facing, "A unit vector: x, z.", UNIT);
    fields.required("post", monster.post, "Where it strolls around.", COORDINATE);
    fields.required("goal", monster.goal, "Where it is walking to.", COORDINATE);
    fields.required("balked", monster.balked, "Its last step was refused.");
    fields.required("hunting", monster.hunting, "After the party.");
    fields.required("relentless", monster.relentless, "Never gives up.");
    fields.required("sees_party", monster.sees_party, "As of its last thought.");
    fields.required("last_contact", monster.last_contact, "When it last sensed the party.");
}

void describe(Fields& fields, Corpse& corpse) {
    fields.required("id", corpse.id.number, "As in life.", COUNT);
    fields.required("type", corpse.type, "As in life.");
    fields.required("position", corpse.position, "Where it fell.", COORDINATE);
    fields.required("facing", corpse.facing, "A unit vector: x, z.", UNIT);
    fields.required("height", corpse.height, "As in life.", SIZE);
}

void describe(Fields& fields, Shot& shot) {
    fields.required("id", shot.id, "Unique in the game.", COUNT);
    fields.required("type", shot.type, "What flies.");
    fields.required("source", shot.source, "Who loosed it.");
    fields.required("cause", shot.cause, "The name of the trap that did.");
    fields.required("position", shot.position, "Of its tip.", COORDINATE);
    fields.required("direction", shot.direction, "A unit vector.", UNIT);
    fields.required("life", shot.life, "Ticks of flight left.", {0, 1e4});
    fields.required("accuracy", shot.accuracy, "Null cannot be evaded.", {0, 200, Unit::Percent});
    fields.required("effects", shot.effects, "What it does on a hit.");
}

void describe(Fields& fields, FixtureState& fixture) {
    fields.required("open", fixture.open, "Where it is going.");
    fields.required("progress", fixture.progress, "Ticks from shut.");
    fields.required("used", fixture.used, "Has been used by hand.");
}

void describe(Fields& fields, TrapState& trap) {
    fields.required("fires_at", trap.fires_at, "When it goes off, once it has warned.");
    fields.required("fired_at", trap.fired_at, "When it last went off.");
}

void describe(Fields& fields, LevelState& level) {
    fields.required("monsters", level.monsters, "The living.");
    fields.required("corpses", level.corpses, "The dead.");
    fields.required("shots", level.shots, "In the air.");
    fields.required("fixtures", level.fixtures, "By name.");
    fields.required("traps", level.traps, "By name.");
    fields.required("triggers", level.triggers, "Whether each has fired.");
}

void describe(Fields& fields, DiceStreams& dice) {
    fields.required("seed", dice.seed, "The game's.");
    fields.required("monster_size", dice.monster_size, "Heights.");
    fields.required("weapons", dice.weapons, "Victims, hits and damage.");
    fields.required("remedies", dice.remedies, "Health and mana regained.");
    fields.required("afflictions", dice.afflictions, "Whether one takes hold.");
    fields.required("minds", dice.minds, "Monsters' whims.");
}

void describe_story(Fields& fields, World& world) {
    fields.required("level", world.level, "Where the party is.");
    fields.required("outcome", world.outcome, "How the game stands.");
    fields.required("difficulty", world.difficulty, "How hard harm falls on the party.");
    fields.required("flags", world.flags, "The story so far.");
    fields.required("last_id", world.last_id, "The last given to a monster or shot.", COUNT);
}

void describe(Fields& fields, World& world) {
    describe_story(fields, world);
    fields.required("now", world.now, "Ticks since the game began.");
    fields.required("dice", world.dice, "The state of each stream.");
    fields.required("party", world.party, "The heroes and their body.");
    fields.required("levels", world.levels, "Each that it has visited.");
}

std::string hash(const World& world) {
    return fmt::format("{:016x}", digest(to_json(write_fields(world))));
}

} // namespace blobber
