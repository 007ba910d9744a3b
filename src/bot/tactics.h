// How the bot fights. It knows only what a player could see or read.
#pragma once

#include "sim/command.h"

namespace blobber {

/// How it fights a boss. The last two are what a balance report holds against the first.
enum class Style : std::uint8_t {
    /// It heals, breaks wind-ups, steps out of marked ground, and picks its targets and spells.
    Thoughtful,
    /// It walks up to the nearest foe and holds the attack key.
    HoldAttack,
    /// It keeps its distance, and shoots and casts at the nearest foe.
    Kite,
};
std::span<const std::string_view> names_of(Style style);

/// Of those in sight that hunt the party or are near enough to be worth waking, the nearest; or,
/// thoughtfully, one whose wind-up can be broken or who keeps others going.
[[nodiscard]] const Monster* pick_foe(const World& world, const Content& content, Style style);

/// The best use of a ready member's turn, aiming as given; nothing if it is better kept.
[[nodiscard]] std::optional<Command> choose_deed(const World& world, const Content& content,
                                                 Slot slot, Aim aim, const Monster* foe,
                                                 Style style);

} // namespace blobber
