// Whom a monster's friendly spell would help: itself, or the allies around it.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Itself, and those of its side that the spell reaches.
[[nodiscard]] std::vector<const Monster*> friends_in_reach(const Agent& agent, const Spell& spell);

/// The one of them with most need of it; null if it would be wasted.
[[nodiscard]] const Monster* neediest_friend(const Agent& agent, const Spell& spell);

} // namespace blobber
