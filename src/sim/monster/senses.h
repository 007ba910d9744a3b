// How monsters come to hunt the party, and how they lose it.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Beyond this nothing sees or hears the party, and an idle monster costs next to nothing.
inline constexpr float AWARENESS_RANGE = 32.0F;

/// Where a monster looks and shoots from, and the point of the party that it looks and shoots at.
[[nodiscard]] inline Vec3 eye_of(const Monster& monster) {
    return raised(monster.body.position, monster.body.height * 0.75F);
}
[[nodiscard]] inline Vec3 heart_of(const Party& party) {
    return raised(party.body.position, PARTY_HEIGHT * 0.75F);
}

/// Looks and listens; starts the hunt, keeps it up, turns it into a search or gives it up.
void sense(const Agent& agent);

/// It knows where the party is, and tells its band. Those in ambush hear only from each other.
void rouse(Scene& scene, Monster& monster);

/// It joins the fight knowing only a place where the party has been.
void send_searching(Scene& scene, Monster& monster, Vec3 place);

/// Rolls its first recoveries, so that a group does not strike as one.
void put_out_of_step(World& world, Monster& monster);

/// The party makes a noise that carries so many metres along the floor.
void make_noise(World& world, float carries);

} // namespace blobber
