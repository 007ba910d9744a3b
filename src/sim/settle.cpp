#include "sim/settle.h"

#include "sim/combat/effects.h"
#include "sim/items/loot.h"
#include "sim/monster/groups.h"
#include "sim/monster/senses.h"
#include "sim/monster/servants.h"
#include "sim/monster/spawning.h"
#include "sim/party/growth.h"
#include "sim/party/wipe.h"

#include <algorithm>

namespace blobber {
namespace {

/// What one death sets off may kill another, so this goes on until none is left.
void bury_the_dead(Scene& scene) {
    std::vector<Monster>& monsters = scene.here.monsters;
    const auto is_dead = [](const Monster& monster) { return monster.actor.health <= 0; };
    for (auto dead = std::ranges::find_if(monsters, is_dead); dead != monsters.end();
         dead = std::ranges::find_if(monsters, is_dead)) {
        Corpse corpse{dead->id,     dead->name,       dead->type, dead->body.position,
                      dead->facing, dead->body.height};
        const MonsterType& type = scene.content.monsters.at(corpse.type);
        if (!dead->summoned) {
            roll_loot(scene.world, scene.content, type.loot, corpse.items);
            earn(scene, type.experience);
        }
        monsters.erase(dead);
        ++scene.world.slain;
        auto& corpses = scene.here.corpses;
        corpses.insert(std::ranges::upper_bound(corpses, corpse.id, {}, &Corpse::id), corpse);
        if (!corpse.name.empty()) {
            apply_effects(scene, scene.level.monsters.at(corpse.name).on_death,
                          {.cause = type.name, .position = corpse.position});
        }
    }
}

} // namespace

void settle(Scene& scene) {
    World& world = scene.world;
    bury_the_dead(scene);
    settle_servants(scene);
    answer_calls(scene, world.level, Witnessed::Yes);
    for (const Arrival& arrival : std::exchange(scene.arrivals, {})) {
        if (Monster* risen = spawn(world, scene.content, world.level, arrival.type, arrival.near)) {
            scene.emit({.kind = EventKind::Summoned,
                        .actor = ActorId::of(risen->id),
                        .position = risen->body.position});
            risen->summoned = true;
            rouse(scene, *risen);
        }
    }
    const auto conscious = [](const Member& member) { return member.actor.health > 0; };
    if (world.outcome == Outcome::Playing && std::ranges::none_of(world.party.members, conscious)) {
        world.outcome = Outcome::Defeat;
        scene.emit({.kind = EventKind::Defeat, .position = world.party.eye()});
    }
    if (world.outcome == Outcome::Playing && scene.recalled) {
        return_to_shrine(scene);
    }
}

} // namespace blobber
