// Who needs healing, and with what.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

enum class Need : std::uint8_t { Health, Mana };

/// The health or mana that a member lacks. The dead lack neither, since neither can reach them.
[[nodiscard]] int lack(const Content& content, const Member& member, Need need);

/// Of all its members together, when whole.
[[nodiscard]] int full_health(const Party& party);
[[nodiscard]] bool has_dead(const Content& content, const Party& party);

/// The member with the smallest part left, ties to the lower slot; nobody if all are full.
[[nodiscard]] std::optional<Slot> neediest(const Content& content, const Party& party, Need need);

/// Whether any of the effects would change anything for the member.
[[nodiscard]] bool would_help(const Content& content, const Member& member, const Effects& effects);

/// Whom a spell or potion with these effects would best go to: the most hurt of those it would
/// help, and for a blessing one who lacks it, the front rank first. Nobody if it would help none.
[[nodiscard]] std::optional<Slot> best_patient(const Content& content, const Party& party,
                                               const Effects& effects);

/// The weakest carried potion that would fill the member, or else the strongest.
[[nodiscard]] std::optional<ItemId> best_potion(const Party& party, const Content& content,
                                                Slot patient, Need need);

/// How many potions for this need the party carries.
[[nodiscard]] int potion_count(const Party& party, const Content& content, Need need);

} // namespace blobber
