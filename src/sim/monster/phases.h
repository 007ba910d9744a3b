// The stages that a monster's fight goes through as its health falls.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// Begins its next phase, if that is due.
void advance_phase(const Agent& agent);

/// For a fight that will begin again: what the phases moved goes back, and what they mustered goes.
void undo_phases(Scene& scene);

} // namespace blobber
