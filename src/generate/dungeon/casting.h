// Picks a design for a room, and builds it in one of the theme's finishes.
#pragma once

#include "generate/dungeon/plan.h"

namespace blobber::generate {

/// It shuns designs that the plan has already, and whatever is like `beside` in size or finish.
/// The chamber is turned at random, and has no place yet. Nothing if the theme has no such room.
[[nodiscard]] std::optional<Chamber> cast_chamber(RoomUse use, const Chamber* beside,
                                                  const Plan& plan, const Theme& theme,
                                                  const Content& content, Dice& dice);

/// Where its placement puts them.
[[nodiscard]] std::vector<Doorway> placed_doorways(const Chamber& chamber);

/// A plain cell of a finish.
[[nodiscard]] Tile tile_in(const Finish& finish, float floor, float ceiling);

/// Nothing in a cave.
[[nodiscard]] std::optional<Vault> vault_in(const Finish& finish, Vault vault);

} // namespace blobber::generate
