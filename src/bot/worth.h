// The bot's rough sums: what a deed would do to a foe, and how good a member is in a fight.
#pragma once

#include "sim/combat/prepared.h"

namespace blobber {

/// The damage to be expected from one use, on one foe with these traits.
[[nodiscard]] double harm_of(const Content& content, const Prepared& deed, const Traits& foe);

/// A logarithm, so a gain of 0.1 is about a tenth more damage dealt or withstood.
[[nodiscard]] double prowess(const Content& content, const Member& member);

} // namespace blobber
