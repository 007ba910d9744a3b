// Making members from heroes, ready-made or the player's own.
#pragma once

#include "sim/command.h"

namespace blobber {

inline constexpr std::size_t LONGEST_NAME_BYTES = 40;

/// Of the rules' `creation_points`.
[[nodiscard]] int points_left(const Content& content, const Hero& hero);

/// Why a hero whom the player has made cannot join: no name, too many points, an unknown class...
[[nodiscard]] std::optional<Refusal> unfit(const Content& content, const Hero& hero);

/// Whole and wearing their class's gear, with their spells readied. `last_item` is the World's.
[[nodiscard]] Member make_member(const Content& content, const Hero& hero, int& last_item);

[[nodiscard]] std::vector<Hero> ready_made_party(const Content& content);

/// Whether a hero may have this face: the rules offer it, or a ready-made hero has it.
[[nodiscard]] bool is_offered(const Content& content, const PortraitId& portrait);

} // namespace blobber
