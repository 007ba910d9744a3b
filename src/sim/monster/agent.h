// One monster, with all that its rules need to hand during a tick.
#pragma once

#include "sim/monster/crowd.h"
#include "sim/monster/trails.h"
#include "sim/scene.h"

namespace blobber {

struct Agent {
    Scene& scene;
    Monster& self;
    const MonsterType& type;
    const Crowd& crowd;
    Trails& trails;

    [[nodiscard]] Ticks now() const { return scene.world.now; }
    [[nodiscard]] const Body& party() const { return scene.world.party.body; }
    [[nodiscard]] const Layout& layout() const { return scene.level.layout; }
    [[nodiscard]] Vec2 place() const { return flat(self.body.position); }
    [[nodiscard]] Vec3 feet() const { return footing(layout(), self.body); }
    [[nodiscard]] float party_distance() const {
        return glm::distance(self.body.position, party().position);
    }
    /// A unit vector.
    [[nodiscard]] Vec2 toward_party() const {
        return direction_of(flat(party().position) - place());
    }
    [[nodiscard]] Gait gait() const { return Gait::of(self, type); }
};

/// Its entry in the level's file; null for one that was spawned.
[[nodiscard]] inline const PlacedMonster* placement_of(const Scene& scene, const Monster& monster) {
    return monster.name.empty() ? nullptr : &scene.level.monsters.at(monster.name);
}

/// A new mood begins with no plans.
inline void set_mood(Monster& monster, Mood mood) {
    monster.mood = mood;
    monster.goal.reset();
    monster.route.clear();
    monster.plans_at = {};
    monster.searched = false;
}

} // namespace blobber
