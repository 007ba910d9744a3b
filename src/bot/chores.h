// What the bot does between fights: dressing, studying, spending experience and shopping.
#pragma once

#include "sim/command.h"

namespace blobber {

/// The next way to make more of what the party has; nothing when there is none.
[[nodiscard]] std::optional<Command> choose_chore(const World& world, const Content& content);

/// The next deal at a shop that is open and in reach.
[[nodiscard]] std::optional<Command> choose_deal(const World& world, const Content& content,
                                                 const FixtureId& shop);

} // namespace blobber
