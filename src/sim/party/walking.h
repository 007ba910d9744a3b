// The party's own movement: steering, walking, running, jumping and falling.
#pragma once

#include "sim/command.h"
#include "sim/monster/crowd.h"
#include "sim/scene.h"

namespace blobber {

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Jump&);

void carry_out(Scene& scene, const command::Steer& steer);
void carry_out(Scene& scene, const command::Jump& jump);

/// One tick.
void move_party(Scene& scene, const Crowd& crowd);

/// Throws the party up so many metres. It goes faster until it lands, and is spared that much fall.
void leap(Scene& scene, float height);

} // namespace blobber
