#include "sim/monster/assault.h"

#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"

namespace blobber {
namespace {

/// After a spell, before any blow.
constexpr Ticks FOLLOW_THROUGH = ONE_SECOND;

bool would_reach(const World& world, const Monster& monster, const Strike& strike) {
    switch (strike.delivery) {
    case Delivery::Ally:
        return true;
    case Delivery::Shot:
        return glm::distance(eye_of(monster), heart_of(world.party)) <= strike.reach;
    case Delivery::Blow:
    case Delivery::Burst:
        break;
    }
    return in_reach(eye_of(monster), strike.reach, world.party.body);
}

void strike_party(Scene& scene, const Monster& monster, const Strike& strike,
                  const std::string& id) {
    const Instigator source{.actor = ActorId::of(monster.id), .position = eye_of(monster)};
    const Party& party = scene.world.party;
    ActorId target = strike.delivery == Delivery::Ally ? source.actor : ActorId{};
    if (strike.delivery == Delivery::Blow &&
        can_strike(scene.space, source.position, strike.reach, party.body)) {
        target = pick_victim(scene);
    }
    announce(scene, strike, source, target, id);
    deliver(scene, strike, source, target, direction_of(heart_of(party) - source.position));
}

void release(Scene& scene, Monster& monster) {
    const SpellId id = std::exchange(monster.wind_up, std::nullopt)->spell;
    const Spell& spell = scene.content.spells.at(id);
    monster.spell_recovery.charge(spell.recovery);
    monster.actor.recovery.charge(FOLLOW_THROUGH);
    strike_party(scene, monster, spell.strike, id.text);
}

/// It takes its spells in turn, passing over any that would not reach.
std::optional<int> next_spell(const Scene& scene, const Monster& monster, const MonsterType& type) {
    const auto known = static_cast<int>(type.spells.size());
    for (int offset = 0; offset < known; ++offset) {
        const int index = (monster.next_spell + offset) % known;
        if (would_reach(scene.world, monster, scene.content.spells.at(type.spells[index]).strike)) {
            return index;
        }
    }
    return std::nullopt;
}

bool begin_spell(Scene& scene, Monster& monster, const MonsterType& type) {
    const std::optional<int> index =
        monster.spell_recovery.ready() ? next_spell(scene, monster, type) : std::nullopt;
    if (!index) {
        return false;
    }
    const SpellId& id = type.spells[*index];
    const Spell& spell = scene.content.spells.at(id);
    monster.next_spell = *index + 1;
    monster.wind_up = {id, scene.world.now, scene.world.now + spell.wind_up};
    scene.emit({.kind = EventKind::WindUp,
                .actor = ActorId::of(monster.id),
                .position = eye_of(monster),
                .id = id.text,
                .colour = spell.strike.colour,
                .sound = spell.wind_up_sound});
    return true;
}

} // namespace

void fight(Scene& scene, Monster& monster, const MonsterType& type) {
    if (monster.wind_up) {
        if (scene.world.now >= monster.wind_up->until) {
            release(scene, monster);
        }
        return;
    }
    if (!monster.sees_party || !monster.actor.ready() || begin_spell(scene, monster, type)) {
        return;
    }
    if (type.attack && would_reach(scene.world, monster, *type.attack)) {
        monster.actor.recovery.charge(type.recovery);
        scene.sound(type.sounds.attack, eye_of(monster));
        strike_party(scene, monster, *type.attack, {});
    }
}

bool has_party_in_reach(const World& world, const Monster& monster, const MonsterType& type) {
    return type.attack && type.attack->delivery == Delivery::Blow && monster.sees_party &&
           would_reach(world, monster, *type.attack);
}

Ticks ready_in(const World& world, const Monster& monster, const MonsterType& type) {
    if (monster.wind_up) {
        return std::max(monster.wind_up->until - world.now, Ticks{});
    }
    const Ticks blow = monster.actor.recovery.remaining(monster.actor.speed);
    const bool only_spells =
        !type.attack || (type.stand_off > 0 && !would_reach(world, monster, *type.attack));
    if (type.spells.empty() || !only_spells) {
        return blow;
    }
    return std::max(blow, monster.spell_recovery.remaining(monster.actor.speed));
}

} // namespace blobber
