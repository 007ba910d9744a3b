// The refusals that many Commands share.
#pragma once

#include "sim/command.h"

namespace blobber {

[[nodiscard]] std::optional<Refusal> no_such_member(const World& world, Slot slot);
/// Also refuses a slot that does not exist, as the next does.
[[nodiscard]] std::optional<Refusal> not_up(const World& world, Slot slot);
[[nodiscard]] std::optional<Refusal> not_ready(const World& world, Slot slot);
[[nodiscard]] std::optional<Refusal> not_at_peace(const World& world);

} // namespace blobber
