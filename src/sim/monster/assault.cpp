#include "sim/monster/assault.h"

#include "sim/actor/sheet.h"
#include "sim/combat/prepared.h"
#include "sim/combat/strikes.h"
#include "sim/monster/senses.h"
#include "sim/party/ranks.h"

namespace blobber {
namespace {

/// After a spell, before any blow.
constexpr Ticks FOLLOW_THROUGH = ONE_SECOND;

/// With both in reach, how often it strikes a servant and not the party, in percent.
constexpr int SERVANT_SHARE = 50;

bool would_reach(const World& world, const Monster& monster, const Strike& strike) {
    if (strike.delivery == Delivery::Shot || strike.delivery == Delivery::Ray) {
        return glm::distance(eye_of(monster), heart_of(world.party)) <= strike.reach;
    }
    return friendly(strike.delivery) || in_reach(eye_of(monster), strike.reach, world.party.body);
}

const Servant* servant_in_reach(const Scene& scene, const Monster& monster, const Strike& strike) {
    const auto found = std::ranges::find_if(scene.here.servants, [&](const Servant& servant) {
        return strike.delivery == Delivery::Blow && servant.actor.health > 0 &&
               can_strike(scene.space, eye_of(monster), strike.reach, servant.body);
    });
    return found != scene.here.servants.end() ? &*found : nullptr;
}

ActorId victim_of(Scene& scene, const Monster& monster, const Strike& strike) {
    World& world = scene.world;
    const Vec3 eye = eye_of(monster);
    if (friendly(strike.delivery)) {
        return ActorId::of(monster.id);
    }
    const bool reaches =
        strike.delivery == Delivery::Ray
            ? would_reach(world, monster, strike) && scene.space.clear(eye, heart_of(world.party))
            : strike.delivery == Delivery::Blow &&
                  can_strike(scene.space, eye, strike.reach, world.party.body);
    const Servant* servant = servant_in_reach(scene, monster, strike);
    if (servant != nullptr && (!reaches || world.dice.minds.percent(SERVANT_SHARE))) {
        return servant->actor_id();
    }
    return reaches ? pick_victim(scene, eye) : ActorId{};
}

void strike_party(Scene& scene, const Monster& monster, const Prepared& deed,
                  const std::string& id) {
    const Instigator source{
        .actor = ActorId::of(monster.id), .position = eye_of(monster), .force = deed.force};
    const ActorId target = victim_of(scene, monster, deed.strike);
    announce(scene, deed.strike, source, target, id);
    deliver(scene, deed.strike, source, target,
            direction_of(heart_of(scene.world.party) - source.position));
}

void release(Scene& scene, Monster& monster) {
    const Content& content = scene.content;
    const SpellId id = std::exchange(monster.wind_up, std::nullopt)->spell;
    const Prepared deed =
        prepare_spell(content, content.spells.at(id), traits_of(content, monster));
    monster.spell_recovery.charge(deed.recovery);
    monster.actor.recovery.charge(FOLLOW_THROUGH);
    strike_party(scene, monster, deed, id.text);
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
    const Strike strike = styled_strike(scene.content, spell);
    scene.emit({.kind = EventKind::WindUp,
                .actor = ActorId::of(monster.id),
                .position = eye_of(monster),
                .id = id.text,
                .colour = strike.colour,
                .look = strike.look,
                .sound = spell.wind_up_sound});
    return true;
}

} // namespace

void fight(Scene& scene, Monster& monster, const MonsterType& type) {
    if (monster.actor.frightened) {
        monster.wind_up.reset();
        return;
    }
    if (monster.wind_up) {
        if (scene.world.now >= monster.wind_up->until) {
            release(scene, monster);
        }
        return;
    }
    if (!monster.sees_party || !monster.actor.ready() || begin_spell(scene, monster, type)) {
        return;
    }
    if (type.attack && (would_reach(scene.world, monster, *type.attack) ||
                        servant_in_reach(scene, monster, *type.attack) != nullptr)) {
        const Prepared deed =
            prepare_attack(*type.attack, type.recovery, traits_of(scene.content, monster));
        monster.actor.recovery.charge(deed.recovery);
        scene.sound(type.sounds.attack, eye_of(monster));
        strike_party(scene, monster, deed, {});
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
