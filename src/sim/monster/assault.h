// When a hunting monster strikes, winds up a spell and releases it.
#pragma once

#include "sim/scene.h"

namespace blobber {

void fight(Scene& scene, Monster& monster, const MonsterType& type);

/// How long until it could next do something to the party, were the party to stay where it is.
[[nodiscard]] Ticks ready_in(const World& world, const Monster& monster, const MonsterType& type);

/// Whether its blow would reach the party from where it stands.
[[nodiscard]] bool has_party_in_reach(const World& world, const Monster& monster,
                                      const MonsterType& type);

} // namespace blobber
