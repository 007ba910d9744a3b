// Entering a level, and giving its things their state.
#pragma once

#include "content/content.h"
#include "sim/world.h"

namespace blobber {

/// Puts the party on the free floor nearest to a spot, with its servants. A fall or leap in
/// progress ends, harmlessly, and so do the shots and patches where it was.
void travel(World& world, const Content& content, const Spot& spot);
/// To the level's start.
void travel(World& world, const Content& content, const LevelId& level);

/// Makes a level's state match its file: what is new there appears, what is gone is dropped, and
/// the rest is left as it is. So it serves a first visit, and a save made before an edit.
void furnish(World& world, const Content& content, const LevelId& level);

} // namespace blobber
