#include "sim/tick.h"

#include "sim/actor/afflictions.h"
#include "sim/actor/order.h"
#include "sim/combat/shots.h"
#include "sim/combat/strikes.h"
#include "sim/items/looting.h"
#include "sim/level/fixture_motion.h"
#include "sim/level/scouting.h"
#include "sim/level/traps.h"
#include "sim/monster/mind.h"
#include "sim/monster/servants.h"
#include "sim/party/casting.h"
#include "sim/party/deeds.h"
#include "sim/party/walking.h"
#include "sim/party/wipe.h"
#include "sim/settle.h"
#include "sim/time/rest.h"
#include "sim/time/routines.h"
#include "sim/time/timers.h"

namespace blobber {
namespace {

void run_timers(Scene& scene, const Crowd& crowd) {
    const Ticks now = scene.world.now;
    const bool is_hunted = hunted(scene.world);
    const int breath = scene.world.party.stride.running() ? scene.content.rules.run_recovery : 100;
    for (Slot slot = 0; slot < std::ssize(scene.world.party.members); ++slot) {
        Member& member = scene.world.party.members[slot];
        // Rounded up, so that running stops nobody altogether.
        member.actor.recovery.pay({(member.actor.speed.percent * breath + 99) / 100}, now);
        suffer(scene, ActorId::of(slot), member.actor);
        follow_up(scene, slot);
        recuperate(scene, member, is_hunted);
    }
    for (Monster& monster : scene.here.monsters) {
        monster.actor.recovery.pay(monster.actor.speed, now);
        monster.spell_recovery.pay(monster.actor.speed, now);
        suffer(scene, ActorId::of(monster.id), monster.actor);
    }
    run_patches(scene);
    move_fixtures(scene, crowd);
}

/// What the party comes upon, where its step has brought it.
void look_about(Scene& scene) {
    gather(scene);
    recover_remains(scene);
    if (!scene.world.party.camp) {
        scout(scene);
        explore(scene);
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
    look_about(scene);
    run_servants(scene);
    run_monsters(scene, caches.crowd, caches.trails);
    run_traps(scene, caches.crowd);
    run_triggers(scene);
    keep_camp(scene);
    count_timers(scene);
    run_routines(scene);
    settle(scene);
}

void flush_tick(World& world, const Content& content, Caches& caches, Events& events) {
    Scene scene{world, content, events};
    caches.crowd.rebuild(scene.level.layout, scene.here.monsters);
    fly_shots(scene, caches.crowd);
    settle(scene);
}

} // namespace blobber
