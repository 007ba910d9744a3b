#include "sim/monster/bands.h"

#include "sim/monster/senses.h"

namespace blobber {
void for_each_mate(Scene& scene, const Monster& monster,
                   const std::function<void(Monster&)>& action) {
    if (monster.band.empty()) {
        return;
    }
    for (Monster& other : scene.here.monsters) {
        if (other.band == monster.band && other.id != monster.id && other.actor.health > 0 &&
            glm::distance(other.body.position, monster.body.position) <= AWARENESS_RANGE) {
            action(other);
        }
    }
}

const Monster* leader_of(const Agent& agent) {
    const auto seniority = [&](const Monster& monster) {
        const PlacedMonster* placed = placement_of(agent.scene, monster);
        return std::pair{placed == nullptr || placed->patrol.empty(), monster.id};
    };
    const Monster* leader = &agent.self;
    for_each_mate(agent.scene, agent.self, [&](const Monster& mate) {
        if (mate.mood == Mood::Idle && seniority(mate) < seniority(*leader)) {
            leader = &mate;
        }
    });
    return leader != &agent.self ? leader : nullptr;
}

} // namespace blobber
