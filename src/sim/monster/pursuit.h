// Where a hunter goes: after the party, to its own distance from it, or to where it was last.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// A thought in each of these moods.
void hunt(const Agent& agent);
void search(const Agent& agent);

/// It sees the party, and has no wish to be any nearer.
[[nodiscard]] bool near_enough(const Agent& agent);

/// The nearest to the party's skin that its blow makes it go.
[[nodiscard]] float striking_distance(const MonsterType& type);

/// Where it joins the field that leads to the party; nothing if there is no way.
[[nodiscard]] std::optional<int> way_to_party(const Agent& agent);

} // namespace blobber
