// How the monsters of a band act together.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Calls `action` for each other living monster of its band that is near enough to be told things.
void for_each_mate(Scene& scene, const Monster& monster,
                   const std::function<void(Monster&)>& action);

/// The idle mate whom it roves with: the first with a patrol, or else the first. Null if that is
/// itself.
[[nodiscard]] const Monster* leader_of(const Agent& agent);

/// Where it should move to be further from its mates around the party, if anywhere.
[[nodiscard]] std::optional<Vec2> place_in_the_ring(const Agent& agent);

/// Sets a flanker on a route to the party's far side, if it has one and a mate to hold the front.
/// `span` is where it joins the field to the party.
bool flank(const Agent& agent, int span);

/// Whether a hunter's route still serves: a flanker's ends near the party, and any other's is for a
/// clear line that it still lacks.
[[nodiscard]] bool keeps_to_its_route(const Agent& agent);

} // namespace blobber
