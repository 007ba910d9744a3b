// Works out from a level's own wiring which levers and bells to use, and in what order.
#pragma once

#include "content/content.h"
#include "sim/world.h"

#include <functional>

namespace blobber {

/// The first of the fewest uses of fixtures that can be walked to now, after which `solved` would
/// hold. They are tried on copies of the World.
[[nodiscard]] std::optional<FixtureId> next_move(const World& world, const Content& content,
                                                 const std::function<bool(const World&)>& solved);

} // namespace blobber
