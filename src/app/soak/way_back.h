// The way back to a running game from wherever play has led, by the player's own keys.
#pragma once

#include "app/soak/fingers.h"

namespace blobber::soak {

/// Gives each action its usual bindings again.
void restore_bindings(Rig& rig);

/// Lets go of everything, closes every screen, and wakes a fallen party. It answers false at the
/// main menu and after a victory. A screen that will not close is a breach.
bool return_to_the_world(Rig& rig, Fingers& fingers);

/// Taps Wait until a tick passes. A clock that stays held is a breach. No screen may be open.
void move_the_clock_on(Rig& rig, Fingers& fingers);

} // namespace blobber::soak
