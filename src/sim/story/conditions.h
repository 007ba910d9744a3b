// Whether conditions hold.
#pragma once

#include "sim/world.h"

namespace blobber {

[[nodiscard]] bool all_hold(const World& world, const Conditions& conditions);

} // namespace blobber
