// What the bot still has to do in a level, read from the level's data.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// The fixtures worth using now: each once, and one that heals only when the party needs it.
[[nodiscard]] std::vector<FixtureId> wanted_fixtures(const World& world, const Content& content);

/// The spans from which a wanted fixture can be used, and those with a foe or loot on them.
[[nodiscard]] std::vector<int> errand_spans(const World& world, const Content& content);

/// The span of the party's remains, if they are in this level.
[[nodiscard]] std::vector<int> remains_spans(const World& world, const Content& content);

/// The spans in the zone of a trigger that wins the game.
[[nodiscard]] std::vector<int> exit_spans(const World& world, const Content& content);

} // namespace blobber
