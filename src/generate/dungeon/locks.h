// Locks and their keys, and whatever else bars a doorway.
#pragma once

#include "generate/dungeon/works.h"

namespace blobber::generate {

/// A piece of the kit, as it stands at a place.
[[nodiscard]] Fixture fixture_of(const KitPiece& piece, const Prop& place);

/// Makes it need the key, and name that when it refuses.
void lock_with(Fixture& fixture, const ItemId& key, const Content& content);

/// The barrier of each passage, and what opens it. False if a room has no space for that.
[[nodiscard]] bool bar_passages(Works& works);

} // namespace blobber::generate
