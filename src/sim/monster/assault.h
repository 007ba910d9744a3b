// When a hunting monster strikes, whom, and where it aims.
#pragma once

#include "sim/combat/prepared.h"
#include "sim/monster/agent.h"

namespace blobber {

/// One tick of one that is not committed: it begins a spell or strikes, if it can.
void fight(const Agent& agent);

[[nodiscard]] Instigator source_of(const Monster& monster, const Prepared& deed);

/// Whom a blow or ray would find, of the party and its servants; nobody if neither is in reach.
[[nodiscard]] ActorId victim_of(Scene& scene, const Monster& monster, const Strike& strike);

/// Announces and delivers a strike that follows the party wherever it has gone.
void strike_party(const Agent& agent, const Prepared& deed, const std::string& id);

/// How far the party would go in some seconds, as far as the monster allows for that.
[[nodiscard]] Vec3 lead_of(const MonsterType& type, const Party& party, float seconds);

[[nodiscard]] bool would_reach(const World& world, const Monster& monster, const Strike& strike);

/// Of its longest shot or ray; zero with none.
[[nodiscard]] float shooting_range(const Content& content, const Monster& monster,
                                   const MonsterType& type);

/// How long until it could next do something to the party, were the party to stay where it is.
[[nodiscard]] Ticks ready_in(const World& world, const Monster& monster, const MonsterType& type);

/// Whether its blow would reach the party from where it stands.
[[nodiscard]] bool has_party_in_reach(const World& world, const Monster& monster,
                                      const MonsterType& type);

} // namespace blobber
