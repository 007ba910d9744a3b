// Going down into a descent, from its head or from floor to floor.
#pragma once

#include "sim/command.h"
#include "sim/scene.h"

namespace blobber {

/// The deepest floor that the party may go straight to: any that it has been down to, on any seed.
[[nodiscard]] int deepest_open(const World& world, const DescentId& descent);

[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Descend&);
void carry_out(Scene& scene, const command::Descend& descend);
[[nodiscard]] std::optional<Refusal> refusal(const World&, const Content&, const command::Plunge&);
void carry_out(Scene& scene, const command::Plunge& plunge);

/// Asks for the floor below, if the party is on a floor.
void ask_for_next_floor(Scene& scene);

/// Takes the party to the start of a floor. Unless that is the one that the World keeps, it is
/// generated and the kept one is forgotten. So this is the last thing that a tick or Command does.
void go_down(Scene& scene, const Sounding& sounding);

} // namespace blobber
