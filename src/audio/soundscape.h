// The loops that are heard where the party stands: the place, the weather, props and water.
#pragma once

#include "audio/mix/loop_mixer.h"
#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// The materials that have an ambience of their own name, which is heard near a liquid of them.
[[nodiscard]] std::vector<MaterialId> murmuring_materials(const Content& content,
                                                          const Assets& assets);

/// Each ambience once, with all of its sources added up.
[[nodiscard]] std::vector<Loop> soundscape(const World& world, const Content& content,
                                           const Listener& listener,
                                           std::span<const MaterialId> murmuring);

} // namespace blobber
