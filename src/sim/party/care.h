// Who needs healing, and with what.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

enum class Need : std::uint8_t { Health, Mana };

/// The health or mana that a member lacks.
[[nodiscard]] int lack(const Member& member, Need need);

/// The member with the smallest part left, ties to the lower slot; nobody if all are full.
[[nodiscard]] std::optional<Slot> neediest(const Party& party, Need need);

/// The weakest carried potion that would fill the member, or else the strongest.
[[nodiscard]] std::optional<ItemId> best_potion(const Party& party, const Content& content,
                                                Slot patient, Need need);

/// How many potions for this need the party carries.
[[nodiscard]] int potion_count(const Party& party, const Content& content, Need need);

} // namespace blobber
