// How monsters come to hunt the party, and how they lose it.
#pragma once

#include "sim/monster/trails.h"
#include "sim/scene.h"

namespace blobber {

/// Beyond this nothing sees or hears the party, and an idle monster sleeps.
inline constexpr float AWARENESS_RANGE = 32.0F;

/// Where a monster looks and shoots from, and the point of the party that it looks and shoots at.
[[nodiscard]] inline Vec3 eye_of(const Monster& monster) {
    return raised(monster.body.position, monster.body.height * 0.75F);
}
[[nodiscard]] inline Vec3 heart_of(const Party& party) {
    return raised(party.body.position, PARTY_HEIGHT * 0.75F);
}

/// Looks and listens; starts the hunt, keeps it up or gives it up.
void sense(Scene& scene, Monster& monster, const MonsterType& type, Trails& trails);

/// Sets a monster hunting, if it is not already.
void rouse(Scene& scene, Monster& monster);

/// The party makes a noise that carries so many metres along the floor.
void make_noise(World& world, float carries);

} // namespace blobber
