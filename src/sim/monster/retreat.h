// Where a monster goes when it does not go for the party: for help, into cover, or home.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Each of these begins its mood, if it applies and there is somewhere to go, and says whether.
bool run_for_help(const Agent& agent);
bool take_cover(const Agent& agent);

/// A thought in each of these moods.
void flee(const Agent& agent);
void keep_cover(const Agent& agent);
void go_home(const Agent& agent);

/// Once a second: one that has got away from the party regains health.
void lick_wounds(const Agent& agent);

} // namespace blobber
