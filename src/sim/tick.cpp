#include "sim/tick.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/order.h"
#include "sim/combat/shots.h"
#include "sim/level/fixture_motion.h"
#include "sim/level/traps.h"
#include "sim/monster/assault.h"
#include "sim/monster/pursuit.h"
#include "sim/monster/senses.h"
#include "sim/monster/spawning.h"
#include "sim/party/deeds.h"
#include "sim/party/walking.h"

namespace blobber {
namespace {

/// Each monster thinks once in so many ticks, staggered by its id.
constexpr std::int64_t THOUGHT_INTERVAL = 8;

void run_timers(Scene& scene, const Crowd& crowd) {
    const Ticks now = scene.world.now;
    const Rules& rules = scene.content.rules;
    const Ticks mana_every = hunted(scene.world) ? rules.mana_every : rules.calm_mana_every;
    const bool mana_returns = now.count % mana_every.count == 0;
    for (Slot slot = 0; slot < std::ssize(scene.world.party.members); ++slot) {
        Member& member = scene.world.party.members[slot];
        member.actor.recovery.pay(member.actor.speed, now);
        suffer(scene, ActorId::of(slot), member.actor);
        follow_up(scene, slot);
        if (mana_returns && member.actor.health > 0) {
            member.mana = std::min(member.mana + 1, member.max_mana);
        }
    }
    for (Monster& monster : scene.here.monsters) {
        monster.actor.recovery.pay(monster.actor.speed, now);
        monster.spell_recovery.pay(monster.actor.speed, now);
        suffer(scene, ActorId::of(monster.id), monster.actor);
    }
    move_fixtures(scene, crowd);
}

void run_monsters(Scene& scene, Caches& caches) {
    const Body& party = scene.world.party.body;
    caches.trails.follow(scene.space, party);
    for (Monster& monster : scene.here.monsters) {
        if (!monster.actor.up()) {
            monster.wind_up.reset();
            continue;
        }
        if (!monster.hunting &&
            glm::distance(monster.body.position, party.position) > AWARENESS_RANGE) {
            continue;
        }
        const MonsterType& type = scene.content.monsters.at(monster.type);
        if ((scene.world.now.count + monster.id.number) % THOUGHT_INTERVAL == 0) {
            sense(scene, monster, type, caches.trails);
            choose_goal(scene, monster, type, caches.trails);
        }
        walk(scene, monster, type, caches.crowd);
        fight(scene, monster, type);
    }
}

} // namespace

void tick(World& world, const Content& content, Caches& caches, Events& events) {
    Scene scene{world, content, events};
    world.now += ONE_TICK;
    caches.crowd.rebuild(scene.level.layout, scene.here.monsters);

    run_timers(scene, caches.crowd);
    fly_shots(scene, caches.crowd);
    move_party(scene, caches.crowd);
    run_monsters(scene, caches);
    run_traps(scene);
    run_triggers(scene);
    settle(scene);
}

void flush_tick(World& world, const Content& content, Caches& caches, Events& events) {
    Scene scene{world, content, events};
    caches.crowd.rebuild(scene.level.layout, scene.here.monsters);
    fly_shots(scene, caches.crowd);
    settle(scene);
}

} // namespace blobber
