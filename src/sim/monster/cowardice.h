// A coward running to fetch help.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Begins its flight, if it is hurt enough and has somewhere to go, and says whether it did.
bool run_for_help(const Agent& agent);

/// A thought in that mood.
void flee(const Agent& agent);

} // namespace blobber
