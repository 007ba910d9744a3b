#include "sim/monster/mind.h"

#include "sim/combat/effects.h"
#include "sim/level/ground.h"
#include "sim/monster/ambush.h"
#include "sim/monster/assault.h"
#include "sim/monster/cover.h"
#include "sim/monster/cowardice.h"
#include "sim/monster/flight.h"
#include "sim/monster/idling.h"
#include "sim/monster/passage.h"
#include "sim/monster/phases.h"
#include "sim/monster/pursuit.h"
#include "sim/monster/rushing.h"
#include "sim/monster/senses.h"
#include "sim/monster/spellcraft.h"
#include "sim/monster/stepping.h"

namespace blobber {
namespace {

/// Each monster thinks once in so many ticks.
constexpr std::int64_t THOUGHT_INTERVAL = 8;
/// A frightened monster makes for a point this far on, away from the party.
constexpr float PANIC = 3.0F;

/// Once in so many ticks, staggered by its id.
bool is_due(const Agent& agent, std::int64_t interval) {
    return (agent.now().count + agent.self.id.number) % interval == 0;
}

void choose_goal(const Agent& agent) {
    if (agent.self.actor.frightened) {
        agent.self.goal = agent.place() - agent.toward_party() * PANIC;
        return;
    }
    switch (agent.self.mood) {
    case Mood::Idle:
        return idle(agent);
    case Mood::Returning:
        return go_home(agent);
    case Mood::Hunting:
        return hunt(agent);
    case Mood::Searching:
        return search(agent);
    case Mood::Fleeing:
        return flee(agent);
    case Mood::Covering:
        return keep_cover(agent);
    case Mood::Asleep:
    case Mood::Hidden:
    case Mood::Lurking:
        return;
    }
}

void think(const Agent& agent) {
    Monster& self = agent.self;
    if (self.in_ambush()) {
        lie_in_wait(agent);
        return;
    }
    sense(agent);
    if (agent.type.speed <= 0) {
        self.mood = self.mood == Mood::Returning ? Mood::Idle : self.mood;
    } else if (!self.committed()) {
        if (agent.now() >= self.yields_until) {
            choose_goal(agent);
        }
        clear_the_way(agent);
    }
    self.balked = false;
}

/// What happens to it, whether or not it can act.
void undergo(const Agent& agent) {
    Monster& self = agent.self;
    if (self.shove != Vec2{}) {
        be_thrown(agent);
    }
    if (agent.type.flies()) {
        keep_aloft(agent);
    }
    if (is_due(agent, TICKS_PER_SECOND) && self.actor.health > 0) {
        lick_wounds(agent);
    }
    // A rush would cross a pool between one second and the next.
    if (is_due(agent, self.rush ? TICKS_PER_SECOND / 4 : TICKS_PER_SECOND) &&
        self.actor.health > 0 && !agent.type.wading.empty() &&
        wading(agent.scene.level, self.body.position)) {
        befall(agent.scene, self, agent.type.wading);
    }
    if (self.committed() && (!self.actor.up() || self.actor.frightened)) {
        break_off(agent.scene, self);
    }
    advance_phase(agent);
}

void act(const Agent& agent) {
    Monster& self = agent.self;
    const bool thrown = self.shove != Vec2{};
    undergo(agent);
    if (!self.actor.up()) {
        return;
    }
    if (is_due(agent, THOUGHT_INTERVAL)) {
        think(agent);
    }
    if (self.rush) {
        rush_on(agent);
    } else if (self.wind_up) {
        wind_on(agent);
    } else {
        if (!thrown) {
            walk(agent);
        }
        fight(agent);
    }
}

bool dormant(const Monster& monster, const Party& party) {
    return monster.mood < Mood::Returning && monster.shove == Vec2{} &&
           glm::distance(monster.body.position, party.body.position) > AWARENESS_RANGE;
}

} // namespace

void run_monsters(Scene& scene, const Crowd& crowd, Trails& trails) {
    bool followed = false;
    // Neighbours in the list are mostly of one type, so the last look-up is kept.
    auto known = scene.content.monsters.end();
    for (Monster& monster : scene.here.monsters) {
        if (dormant(monster, scene.world.party)) {
            continue;
        }
        if (!std::exchange(followed, true)) {
            trails.follow(scene.world, scene.content);
        }
        if (known == scene.content.monsters.end() || known->first != monster.type) {
            known = scene.content.monsters.find(monster.type);
        }
        act({scene, monster, known->second, crowd, trails});
    }
}

} // namespace blobber
