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

} // namespace blobber
