#include "sim/monster/assault.h"

#include "sim/actor/sheet.h"
#include "sim/combat/strikes.h"
#include "sim/monster/lore.h"
#include "sim/monster/senses.h"
#include "sim/monster/spellcraft.h"
#include "sim/party/ranks.h"

namespace blobber {
namespace {

/// With both in reach, how often it strikes a servant and not the party, in percent.
constexpr int SERVANT_SHARE = 50;
/// Each brings its guess of a shot's time of flight nearer.
constexpr int LEAD_GUESSES = 3;

bool from_afar(const Strike& strike) {
    return strike.delivery == Delivery::Shot || strike.delivery == Delivery::Ray;
}

const Servant* servant_in_reach(const Scene& scene, const Monster& monster, const Strike& strike) {
    const auto found = std::ranges::find_if(scene.here.servants, [&](const Servant& servant) {
        return strike.delivery == Delivery::Blow && servant.actor.health > 0 &&
               can_strike(scene.space, eye_of(monster), strike.reach, servant.body);
    });
    return found != scene.here.servants.end() ? &*found : nullptr;
}

Vec3 aim_of(const Agent& agent, const Strike& strike) {
    const Party& party = agent.scene.world.party;
    const Vec3 straight = heart_of(party) - eye_of(agent.self);
    Vec3 line = straight;
    for (int guess = 0; strike.delivery == Delivery::Shot && guess < LEAD_GUESSES; ++guess) {
        const float flight = glm::length(line) / agent.scene.content.shots.at(strike.shot).speed;
        line = straight + lead_of(agent.type, party, flight);
    }
    return direction_of(line);
}

} // namespace

void fight(const Agent& agent) {
    Scene& scene = agent.scene;
    Monster& self = agent.self;
    if (!self.actor.ready() || !self.hunting() || self.mood == Mood::Fleeing ||
        self.actor.frightened || begin_spell(agent) || !self.sees_party) {
        return;
    }
    const std::optional<Strike>& attack = agent.type.attack;
    if (attack && (would_reach(scene.world, self, *attack) ||
                   servant_in_reach(scene, self, *attack) != nullptr)) {
        const Prepared deed =
            prepare_attack(*attack, agent.type.recovery, traits_of(scene.content, self));
        self.actor.recovery.charge(deed.recovery);
        note_attack(scene.world, self);
        scene.sound(agent.type.sounds.attack, eye_of(self));
        strike_party(agent, deed, {});
    }
}

Instigator source_of(const Monster& monster, const Prepared& deed) {
    return {.actor = ActorId::of(monster.id), .position = eye_of(monster), .force = deed.force};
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

void strike_party(const Agent& agent, const Prepared& deed, const std::string& id) {
    const Instigator source = source_of(agent.self, deed);
    const ActorId target = victim_of(agent.scene, agent.self, deed.strike);
    announce(agent.scene, deed.strike, source, target, id);
    deliver(agent.scene, deed.strike, source, target, aim_of(agent, deed.strike));
}

Vec3 lead_of(const MonsterType& type, const Party& party, float seconds) {
    return at_height(party.velocity * (seconds * static_cast<float>(type.habits.leads) / 100), 0);
}

bool would_reach(const World& world, const Monster& monster, const Strike& strike) {
    if (from_afar(strike)) {
        return glm::distance(eye_of(monster), heart_of(world.party)) <= strike.reach;
    }
    return friendly(strike.delivery) || in_reach(eye_of(monster), strike.reach, world.party.body);
}

float shooting_range(const Content& content, const Monster& monster, const MonsterType& type) {
    float range = type.attack && from_afar(*type.attack) ? type.attack->reach : 0.0F;
    for (const SpellId& id : type.spells_in(monster.phase)) {
        if (const Strike& strike = content.spells.at(id).strike; from_afar(strike)) {
            range = std::max(range, strike.reach);
        }
    }
    return range;
}

bool has_party_in_reach(const World& world, const Monster& monster, const MonsterType& type) {
    return type.attack && type.attack->delivery == Delivery::Blow && monster.sees_party &&
           would_reach(world, monster, *type.attack);
}

Ticks ready_in(const World& world, const Monster& monster, const MonsterType& type) {
    if (monster.committed()) {
        return monster.wind_up ? std::max(monster.wind_up->until - world.now, Ticks{}) : Ticks{};
    }
    const Ticks blow = monster.actor.recovery.remaining(monster.actor.speed);
    const bool only_spells =
        !type.attack || (type.stand_off > 0 && !would_reach(world, monster, *type.attack));
    if (type.spells_in(monster.phase).empty() || !only_spells) {
        return blow;
    }
    return std::max(blow, monster.spell_recovery.remaining(monster.actor.speed));
}

} // namespace blobber
