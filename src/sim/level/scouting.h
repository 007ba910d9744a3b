// Spotting traps and hidden doors by perception, and disarming traps.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// One tick: what is within the party's perception, and in sight, is spotted.
void scout(Scene& scene);

/// The armed trap that the party is near and looking at, whether or not it could disarm it.
[[nodiscard]] std::optional<std::string> disarm_target(const World& world, const Content& content,
                                                       Aim aim);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Disarm&);
void carry_out(Scene& scene, const command::Disarm& disarm);

} // namespace blobber
