#include "sim/monster/ambush.h"

#include "sim/actor/sheet.h"
#include "sim/monster/bands.h"
#include "sim/monster/lore.h"
#include "sim/monster/senses.h"
#include "sim/monster/spellcraft.h"

namespace blobber {
namespace {

/// All the warning that an unspotted pounce gives.
constexpr Ticks SURPRISE{15};

bool in_line(const Scene& scene, const Monster& monster) {
    return scene.space.clear(eye_of(monster), heart_of(scene.world.party));
}

void spot(const Agent& agent) {
    Scene& scene = agent.scene;
    agent.self.mood = Mood::Lurking;
    note_meeting(scene.world, agent.self);
    scene.emit({.kind = EventKind::Spotted,
                .actor = best_at(scene.world.party, &Stats::perception),
                .target = ActorId::of(agent.self.id),
                .position = eye_of(agent.self),
                .text = agent.type.name,
                .sound = scene.content.rules.spotted_sound});
}

/// One that was still hidden strikes at once; one that was spotted fights like any other.
void spring(const Agent& agent) {
    Scene& scene = agent.scene;
    std::vector<Monster*> unseen;
    const auto enlist = [&](Monster& monster) {
        if (monster.hidden() && monster.actor.up() && in_line(scene, monster)) {
            unseen.push_back(&monster);
        }
    };
    enlist(agent.self);
    for_each_mate(scene, agent.self, enlist);
    rouse(scene, agent.self);
    Ticks warning = SURPRISE;
    for (Monster* monster : unseen) {
        scene.emit({.kind = EventKind::Ambush,
                    .actor = ActorId::of(monster->id),
                    .position = monster->body.position,
                    .sound = scene.content.rules.ambush_sound});
        monster->actor.recovery.end_in(warning, monster->actor.speed);
        if (const SpellId& pounce = scene.content.monsters.at(monster->type).habits.pounce;
            !pounce.empty() &&
            would_reach(scene.world, *monster, scene.content.spells.at(pounce))) {
            begin_wind_up(scene, *monster, pounce, warning, monster->id);
        }
        warning += SURPRISE;
    }
}

} // namespace

void lie_in_wait(const Agent& agent) {
    const float distance = agent.party_distance();
    const auto spotted_at =
        static_cast<float>(party_stat(agent.scene.world.party, &Stats::perception));
    const bool springs = distance <= agent.type.habits.springs_at;
    const bool spotted = agent.self.hidden() && distance <= spotted_at;
    if ((springs || spotted) && in_line(agent.scene, agent.self)) {
        springs ? spring(agent) : spot(agent);
    }
}

} // namespace blobber
