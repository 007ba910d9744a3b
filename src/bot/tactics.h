// How the bot fights. It knows only what a player could see or read.
#pragma once

#include "sim/command.h"

namespace blobber {

/// The nearest monster that is in sight and hunting the party, or near enough to be worth waking.
[[nodiscard]] const Monster* pick_foe(const World& world, const Content& content);

/// The monster whose burst, now being wound up, would catch the party where it stands or a step on.
[[nodiscard]] const Monster* threatening_burst(const World& world, const Content& content);

/// The best use of a ready member's turn, aiming as given; nothing if it is better kept.
[[nodiscard]] std::optional<Command> choose_deed(const World& world, const Content& content,
                                                 Slot slot, Aim aim, const Monster* foe);

} // namespace blobber
