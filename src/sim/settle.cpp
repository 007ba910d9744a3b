#include "sim/settle.h"

#include "base/calendar.h"
#include "sim/combat/effects.h"
#include "sim/combat/harm.h"
#include "sim/items/loot.h"
#include "sim/level/descent.h"
#include "sim/level/journeys.h"
#include "sim/monster/groups.h"
#include "sim/monster/lore.h"
#include "sim/monster/senses.h"
#include "sim/monster/servants.h"
#include "sim/monster/spawning.h"
#include "sim/party/growth.h"
#include "sim/party/wipe.h"
#include "sim/space/movement.h"
#include "sim/story/quests.h"
#include "sim/time/rest.h"

#include <algorithm>

namespace blobber {
namespace {

/// A flier's body drops to the floor under it.
Corpse corpse_of(const Scene& scene, const Monster& dead) {
    Corpse corpse{dead.id, dead.name, dead.type, dead.body.position, dead.facing, dead.body.height};
    if (const float floor = room_for(scene.space, dead.body).floor;
        !dead.body.grounded && floor > -SKY) {
        corpse.position.y = floor;
    }
    return corpse;
}

void fell_the_summoned(Scene& scene, MonsterId summoner, const std::string& name) {
    std::erase_if(scene.arrivals,
                  [&](const Arrival& arrival) { return arrival.summoner == summoner; });
    for (const Monster& monster : scene.here.monsters) {
        if (monster.summoner == summoner) {
            damage(scene, {.cause = "The fall of " + name}, ActorId::of(monster.id),
                   monster.actor.health);
        }
    }
}

/// What one death sets off may kill another, so this goes on until none is left.
void bury_the_dead(Scene& scene) {
    std::vector<Monster>& monsters = scene.here.monsters;
    const auto is_dead = [](const Monster& monster) { return monster.actor.health <= 0; };
    for (auto dead = std::ranges::find_if(monsters, is_dead); dead != monsters.end();
         dead = std::ranges::find_if(monsters, is_dead)) {
        Corpse corpse = corpse_of(scene, *dead);
        const MonsterType& type = scene.content.monsters.at(corpse.type);
        if (!dead->summoned) {
            roll_loot(scene.world, scene.content, type.loot, corpse.items);
            earn(scene, menaced(scene.level, type.experience));
        }
        note_kill(scene, *dead);
        monsters.erase(dead);
        ++scene.world.slain;
        auto& corpses = scene.here.corpses;
        corpses.insert(std::ranges::upper_bound(corpses, corpse.id, {}, &Corpse::id), corpse);
        const Instigator source{.cause = type.name, .position = corpse.position};
        apply_effects(scene, type.on_death, source);
        if (!corpse.name.empty()) {
            apply_effects(scene, scene.level.monsters.at(corpse.name).on_death, source);
        }
        if (type.habits.binds) {
            fell_the_summoned(scene, corpse.id, type.name);
        }
    }
}

void raise_arrivals(Scene& scene) {
    World& world = scene.world;
    for (const Arrival& arrival : std::exchange(scene.arrivals, {})) {
        const Monster* summoner = arrival.summoner ? world.find(*arrival.summoner) : nullptr;
        const std::string band = summoner != nullptr ? summoner->band : "";
        if (Monster* risen = spawn(world, scene.content, world.level, arrival.type, arrival.near)) {
            scene.emit({.kind = EventKind::Summoned,
                        .actor = ActorId::of(risen->id),
                        .position = risen->body.position});
            risen->summoned = true;
            risen->summoner = arrival.summoner;
            risen->band = band;
            rouse(scene, *risen);
        }
    }
}

} // namespace

void settle(Scene& scene) {
    World& world = scene.world;
    bury_the_dead(scene);
    advance_quests(scene);
    settle_servants(scene);
    answer_calls(scene, world.level, Witnessed::Yes);
    raise_arrivals(scene);
    const auto conscious = [](const Member& member) { return member.actor.health > 0; };
    if (world.outcome == Outcome::Playing && std::ranges::none_of(world.party.members, conscious)) {
        world.outcome = Outcome::Defeat;
        scene.emit({.kind = EventKind::Defeat, .position = world.party.eye()});
    }
    if (world.outcome != Outcome::Playing) {
        return;
    }
    if (scene.recalled) {
        return_to_shrine(scene);
    } else if (!scene.journey.empty()) {
        arrive_at(scene, scene.journey);
    } else if (scene.sounding) {
        go_down(scene, *scene.sounding);
    }
    if (scene.wait_for) {
        carry_out(scene, command::WaitUntil{next_strike_of(*scene.wait_for, world.now)});
    }
}

} // namespace blobber
