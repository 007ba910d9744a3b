// Who belongs to a monster's band, and who leads it.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Calls `action` for each other living monster of its band that is near enough to be told things.
void for_each_mate(Scene& scene, const Monster& monster,
                   const std::function<void(Monster&)>& action);

/// The idle mate whom it roves with: the first with a patrol, or else the first. Null if that is
/// itself.
[[nodiscard]] const Monster* leader_of(const Agent& agent);

} // namespace blobber
