// Items leaving bodies, piles and chests for the pack, and the pack for the floor.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// Whether something on the floor there is within `reach` of the party's feet, and in sight.
[[nodiscard]] bool at_hand(const Space& space, const Party& party, Vec3 place, float reach);

/// How many stacks one press would loot from the bodies and piles nearby.
[[nodiscard]] int loot_nearby(const World& world, const Content& content);

/// One tick: gold, food and reagents leave the bodies that the party is beside.
void gather(Scene& scene);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&,
                                             const command::LootNearby&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Take&);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Drop&);
void carry_out(Scene& scene, const command::LootNearby& loot);
void carry_out(Scene& scene, const command::Take& take);
void carry_out(Scene& scene, const command::Drop& drop);

} // namespace blobber
