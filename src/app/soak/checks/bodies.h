// Nobody is in a wall, under the floor or outside the level.
#pragma once

#include "base/result.h"
#include "sim/world.h"

namespace blobber::soak {

[[nodiscard]] Result<> check_party_body(const World& world, const Content& content);

/// The party, and each monster and servant of the present level.
[[nodiscard]] Result<> check_bodies(const World& world, const Content& content);

} // namespace blobber::soak
