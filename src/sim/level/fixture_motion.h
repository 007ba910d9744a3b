// Doors, lifts and lids on their way between shut and open.
#pragma once

#include "sim/monster/crowd.h"
#include "sim/scene.h"

namespace blobber {

/// Sets a fixture going to one of its ends, unless it is already bound there.
void send_fixture(Scene& scene, const FixtureId& id, bool open);

/// Emits the event of a fixture moving or being used.
void announce_fixture(Scene& scene, const FixtureId& id);

/// One tick. A lift carries whoever stands on it. Nothing is crushed: a fixture that would move
/// into a body, or press one against a ceiling, waits.
void move_fixtures(Scene& scene, const Crowd& crowd);

} // namespace blobber
