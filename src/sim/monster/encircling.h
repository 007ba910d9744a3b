// How a band gets round the party: close by, and by a second route.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Where it should move to be further from its mates around the party, if anywhere.
[[nodiscard]] std::optional<Vec2> place_in_the_ring(const Agent& agent);

/// Sets a flanker on a route to the party's far side, if it has one and a mate to hold the front.
/// `span` is where it joins the field to the party.
bool flank(const Agent& agent, int span);

/// Whether a hunter's route still serves: a flanker's ends near the party, and any other's is for a
/// clear line that it still lacks.
[[nodiscard]] bool keeps_to_its_route(const Agent& agent);

} // namespace blobber
