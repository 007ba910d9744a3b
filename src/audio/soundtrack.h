// Which music suits the World as it stands.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// The level's music, or its boss music while a boss hunts. None once the game is over.
[[nodiscard]] MusicId music_for(const World& world, const Content& content);

} // namespace blobber
