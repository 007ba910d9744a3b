// Entering a level, and giving its things their state.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// Puts the party at the start of a level. A fall in progress ends, harmlessly, and so
/// do the shots in the level that it leaves.
void travel(World& world, const Content& content, const LevelId& level);

/// Makes a level's state match its file: what is new there appears, what is gone is dropped, and
/// the rest is left as it is. So it serves a first visit, and a save made before an edit.
void furnish(World& world, const Content& content, const LevelId& level);

} // namespace blobber
