// How the bot heals, cures and revives.
#pragma once

#include "sim/command.h"

namespace blobber {

/// What a ready member can do for whoever is in need: a spell or ability if one serves, and in
/// worse need a potion or scroll.
[[nodiscard]] std::optional<Command> choose_care(const World& world, const Content& content,
                                                 Slot slot, bool fighting);

[[nodiscard]] bool is_healer(const Content& content, const Member& member);

/// Someone is badly hurt, and a healer's mana will come back if the party stands still.
[[nodiscard]] bool needs_a_breather(const World& world, const Content& content);

} // namespace blobber
